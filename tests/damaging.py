"""Files of random boards in every format and layout, and seeded damage to one board of each."""

import io
import re
from dataclasses import replace
from random import Random

from bridge_robot.formats import Board, MadeCall, PlayedCard, Tag, read_boards, write_boards
from bridge_robot.formats.board import Comment
from bridge_robot.formats.play import tricks_won, winner
from bridge_robot.table.calls import PASS
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import SEATS, BoardConditions, Vulnerability


def random_board(number, random, as_marked=True):
    """Bid to the end, with some notes, and perhaps played."""
    conditions = BoardConditions.of_board(number)
    if not as_marked:
        conditions = BoardConditions(random.choice(SEATS), random.choice(list(Vulnerability)))
    deal = Deal.random(random)
    players = tuple(f"{seat} {random.choice('ABCDEFGH')}" for seat in SEATS)
    board = Board(number, conditions, deal.hands, players=players, tags=(Tag("Event", f"Cup {number}"),))
    auction, calls = board.auction, []
    while auction.turn is not None:
        call = PASS if random.random() < 0.55 else random.choice(auction.legal_calls[:7])
        auction = auction.after(call)
        calls.append(MadeCall(call, random.random() < 0.1, "five or more" * (random.random() < 0.15)))
    board = replace(board, calls=tuple(calls), comments=(Comment("{dealt twice}", "Deal"),) * (number % 2))
    if not (contract := board.contract):
        return board
    held, seat, play = [list(hand) for hand in deal.hands], contract.declarer.left(), []
    for index in range(random.choice([0, 8, 52])):
        following = [card for card in held[seat] if index % 4 and card.suit is play[-(index % 4)].card.suit]
        play.append(PlayedCard(seat, random.choice(following or held[seat])))
        held[seat].remove(play[-1].card)
        seat = seat.left() if len(play) % 4 else winner(play[-4:], contract.bid.strain)
    return replace(board, play=tuple(play), tricks=tricks_won(play, contract) or 9 * (len(play) < 52))


def written(board, kind):
    stream = io.StringIO()
    write_boards([board], stream, kind)
    return re.sub(r"\A(?:%.*\n)+", "", stream.getvalue())


def short_pbn(board):
    return re.sub(r"(?m)^\[(?:Event|Site|Date|West|North|East|South|Scoring) .*\n", "", written(board, "pbn"))


def vugraph(board):
    return (
        re.sub(r"pn\|[^|]*\||rh\|\||ah\|[^|]*\|", "", written(board, "lin").strip()).replace("pg||", "pg||\n")
        + "\n"
    )


def rbn(board):
    letters = [{"XX": "R"}.get(str(made.call), str(made.call).replace("NT", "N")) for made in board.calls]
    rounds = ":".join("".join(letters[start : start + 4]) for start in range(0, len(letters), 4))
    vul = "ZNEB"[list(Vulnerability).index(board.conditions.vul)]
    lines = [
        f"B {board.number}",
        "H N:{}:{}:{}:".format(*board.hands),
        f"A {board.conditions.dealer.letter}{vul}:{rounds}",
    ]
    if contract := board.contract:
        name = str(contract).replace("NT", "N").replace("XX", "R")
        lines += [f"C {name}:{contract.declarer.letter}"]
        tricks = [
            [played.card for played in board.play[start : start + 4]]
            for start in range(0, len(board.play), 4)
        ]
        words = (str(t[0]) + "".join(str(card)[card.suit is t[0].suit :] for card in t[1:]) for t in tricks)
        lines += ["P " + ":".join(words)] * bool(tricks) + [f"R {board.tricks}"]
    return "\n".join(lines) + "\n\n"


def bri(board):
    numbers = (f"{52 - 13 * card.suit - card.rank:02}" for hand in board.hands[:3] for card in hand)
    return "".join(numbers) + " " * 32 + "\0" * 18


LAYOUTS = {
    "pbn": ("% PBN 2.1\n", lambda board: written(board, "pbn")),
    "short pbn": ("", short_pbn),
    "lin": ("", lambda board: written(board, "lin")),
    "bridge base lin": ("", lambda board: re.sub(r"^qx\|\w+\|", "", written(board, "lin"))),
    "vugraph lin": ("vg|Cup,1,I,1,5,A,0,B,0|\npn|a,b,c,d,e,f,g,h|pg||\n", vugraph),
    "unparted pbn": ("", lambda board: written(board, "pbn").rstrip() + "\n"),
    "unparted lin": ("", lambda board: written(board, "lin").strip()),
    "link": ("", lambda board: written(board, "link")),
    "json": ("", lambda board: written(board, "json")),
    "rbn": ("% RBN\n", rbn),
    "one line": ("", lambda board: "n {} e {} s {} w {} \n".format(*board.hands)),
    "bri": ("", bri),
}


def damaged(text, random):
    """Cut short, or with a part repeated or deleted: at any character, or at a line's or pair's end."""
    places = range(len(text) + 1)
    if random.random() < 0.4 and re.search(r"\n.|\|", text):
        places = [0, len(text), *(found.end() for found in re.finditer(r"\n|\|[^|]*\|", text))]
    start, end = sorted(random.sample(places, 2))
    if random.random() < 0.25:
        end = min(len(text), start + random.randint(1, 12))
    ending = text[len(text.rstrip("\n")) :]
    return random.choice(
        [
            text[:start] + random.choice(["", ending]),
            text[end:],
            text[:start] + text[end:],
            text[:end] + text[start:],
        ]
    )


def read(text):
    reports = []
    return list(read_boards(text.encode(), on_damage=reports.append)), reports


def trials(layout, count, seed=0):
    """The boards of a sound file, which was damaged, its text then, and what the file now reads as."""
    header, write = LAYOUTS[layout]
    random = Random(f"{layout} {seed}")
    for trial in range(count):
        if trial % 25 == 0:
            texts = [write(random_board(number, random, trial % 50 == 0)) for number in range(1, 5)]
            sound, reports = read(header + "".join(texts))
            assert (len(sound), reports) == (4, [])
        victim = random.randrange(4)
        text = damaged(texts[victim], random)
        yield sound, victim, text, *read(header + "".join([*texts[:victim], text, *texts[victim + 1 :]]))


def remains(sound, victim, boards):
    """What was read in the damaged board's place, or None if any other board is changed."""
    after = len(boards) - (len(sound) - victim - 1)
    if after < victim or boards[:victim] != sound[:victim] or boards[after:] != sound[victim + 1 :]:
        return None
    return boards[victim:after]


def is_right(board, original):
    """Whether its cards, dealer and vulnerability are the original's, and its calls as far as they go."""
    calls, true_calls = ([made.call for made in each.calls] for each in (board, original))
    return (
        all(hand in (None, true) for hand, true in zip(board.hands, original.hands, strict=True))
        and board.conditions == original.conditions
        and calls == true_calls[: len(calls)]
    )
