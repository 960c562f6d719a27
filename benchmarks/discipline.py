"""Count breaches of partnership discipline in self-play, by the book and with judgement.

    python benchmarks/discipline.py [SYSTEM] [--deals 1000] [--seed 1] [--strong] [--show]

The tests are made on the cards, the calls and their flags. They use none of the system's own terms.
"""

from collections import Counter
from random import Random

import click

from bridge_robot.commands.match import bidder_named
from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.conditions.nodes import Length, Points
from bridge_robot.engine.conditions.values import counted
from bridge_robot.judgement.deciding import Judgement
from bridge_robot.judgement.settings import Simulation
from bridge_robot.table.deals import Deal
from bridge_robot.table.hands import format_holding
from bridge_robot.table.seats import SEATS, BoardConditions
from bridge_robot.table.strains import SUITS

OVERRULING = "a limited hand bids slam over partner's game"
HANGING = "a hand that had passed raises a competing partner to game"
NEW_SUIT = "a suit first shown at the five level, over partner's contract"
LEAP = "a leap from the two level to five of a minor, with no void or ten trumps"
VOID = "aces asked for with a void"
OPEN_SUIT = "aces asked for with two losers in a suit that they bid"
STOPPING = "a stop below slam after asking, with every ace and the trump king"
LEFT_IN = "an artificial bid left in, with six trumps or fewer"
THIN = "the book left on fewer than 72 deals"
KINDS = (OVERRULING, HANGING, NEW_SUIT, LEAP, VOID, OPEN_SUIT, STOPPING, LEFT_IN, THIN)


def promised(player, amount):
    return player.reading.promised[amount]


def has(hand, suit, card):
    return card in format_holding(hand.holdings[suit])


def breaches_by_a_bid(before, after, hand):
    facts, call = before.facts, after.auction.calls[-1]
    me, partner, strain = facts.me, facts.partner, call.strain
    if ("slam_ask",) in after.signal.labels and ("trump_ask",) not in after.signal.labels:
        yield VOID, 0 in hand.lengths
        losing = [s for s in SUITS if hand.lengths[s] > 1 and not has(hand, s, "A") and not has(hand, s, "K")]
        unheld = [
            s
            for s in losing
            if ("control_bid", s) not in partner.showed and promised(partner, Length(s))[1] > 1
        ]
        is_told = partner.bid[4] or ("control_bid",) in partner.said
        yield OPEN_SUIT, not is_told and any(facts.they.bid[s] and not facts.we.bid[s] for s in unheld)
    if after.signal.artificial or not facts.contract_partners or facts.contract_artificial or facts.forced:
        return
    low, high = promised(me, Points())
    is_consulted = partner.invited or ("slam_try",) in facts.we.showed or ("slam_ask",) in facts.we.showed
    yield (
        OVERRULING,
        call.level >= 6 and facts.contract_game and high <= min(low + 4, 18) and not is_consulted,
    )
    is_raise_to_game = strain == facts.contract_strain and call.level == facts.we.game_level[strain]
    has_competed = facts.lho.just_bid and facts.we.bid[strain] > 1 and not (partner.invited or partner.jumped)
    yield HANGING, is_raise_to_game and has_competed and me.passed and me.bids > 0
    if strain in SUITS and call.level == 5:
        trumps = hand.lengths[strain] + promised(partner, Length(strain))[0]
        yield NEW_SUIT, not facts.we.named[strain] and trumps < 8 and not is_consulted
        yield LEAP, strain < 2 and facts.contract_level <= 2 and trumps < 10 and 0 not in hand.lengths


def breaches_by_the_contract(last, hands):
    """`last` is the position after the last bid; `hands` are counted from the dealer."""
    bid, bidder = last.auction.bid, last.parent.turn
    ours = hands[bidder], hands[bidder.partner]
    if bid.strain in SUITS:
        yield LEFT_IN, last.signal.artificial and sum(hand.lengths[bid.strain] for hand in ours) <= 6
        cards = [*((suit, "A") for suit in SUITS), (bid.strain, "K")]
        has_all = all(any(has(hand, *card) for hand in ours) for card in cards)
        yield STOPPING, has_all and bid.level < 6 and ("slam_ask",) in last.sides[bidder.side].showed


def breaches(bidder, deal, conditions):
    """The kinds of breach in one auction, and the auction."""
    seats = SEATS[conditions.dealer :] + SEATS[: conditions.dealer]
    hands, players = [deal[seat] for seat in seats], [bidder.player(deal[s], s, conditions) for s in seats]
    position, last, tests = first_position(bidder.rulebook, bidder.rulebook, conditions), None, []
    while not position.is_over:
        chosen = players[position.turn](position)
        if (comparison := getattr(chosen, "comparison", None)) and comparison.book.call is not chosen.call:
            tests.append((THIN, len(comparison.deals) < 72))
        before, position = position, position.after(chosen.call)
        if chosen.call.strain is not None:
            last = position
            tests += breaches_by_a_bid(before, position, hands[before.turn])
    tests += breaches_by_the_contract(last, hands) if last else ()
    return [kind for kind, is_breach in tests if is_breach], position.auction


def audit(system, deals, seed, *, judgement=False, strong=False, show=False):
    """With `strong`, only deals on which a side has 28 HCP."""
    bidder = bidder_named(system, {}, Judgement(Simulation()) if judgement else None)
    random, found = Random(seed), Counter()
    for number in range(1, deals + 1):
        deal, conditions = Deal.random(random), BoardConditions.of_board(number)
        while strong and 12 < sum(counted(deal[seat]).points for seat in SEATS[::2]) < 28:
            deal = Deal.random(random)
        kinds, auction = breaches(bidder, deal, conditions)
        found.update(kinds)
        for kind in kinds if show else ():
            click.echo(f"  {kind}: {deal}, dealer {conditions.dealer}, {auction}")
    return found


@click.command(help=__doc__)
@click.argument("system", default="two-over-one")
@click.option("--deals", default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--strong", is_flag=True, help="Only deals on which a side has 28 HCP.")
@click.option("--book", is_flag=True, help="Leave out the run with judgement.")
@click.option("--show", is_flag=True, help="Print each breach.")
def main(system, deals, seed, strong, book, show):
    runs = [
        audit(system, deals, seed, judgement=on, strong=strong, show=show) for on in (False, True)[: 2 - book]
    ]
    click.echo(f"In {deals:,} deals: by the book{'' if book else ', with judgement'}")
    for kind in KINDS:
        click.echo("".join(f"{run[kind]:5}" for run in runs) + f"  {kind}")


if __name__ == "__main__":
    main()
