"""Train the trick estimator on solved deals, and write its weights.

python training/train_tricks.py DEALS.tsv.gz
"""

from __future__ import annotations

import time
from pathlib import Path

import click
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.functional import relu

from bridge_robot.formats.solved import SolvedDeals, read_solved
from bridge_robot.judgement.tricks import Weights, chances_by, holding_features
from bridge_robot.table.errors import BridgeError

SHIPPED_WEIGHTS = Path(__file__).resolve().parents[1] / "robot" / "judgement" / "tricks.npz"
SUIT_WIDTH, ROLE_WIDTH, DEAL_WIDTH = 128, 64, 112
BATCH = 256
TRICKS = torch.arange(14.0)


class Network(nn.Module):
    """The network of robot/judgement/tricks.py, for all five strains at once, with North as declarer."""

    def __init__(self) -> None:
        super().__init__()
        self.features = torch.tensor(holding_features())
        self.suit = nn.Linear(4 * self.features.shape[1], SUIT_WIDTH)
        self.trump_suit = nn.Linear(SUIT_WIDTH, ROLE_WIDTH)
        self.side_suit = nn.Linear(SUIT_WIDTH, ROLE_WIDTH, bias=False)
        self.notrump_suit = nn.Linear(SUIT_WIDTH, ROLE_WIDTH)
        self.no_trumps = nn.Parameter(torch.zeros(ROLE_WIDTH))
        self.trumps_to_side = nn.Linear(ROLE_WIDTH, ROLE_WIDTH)
        self.context = nn.Linear(2 * ROLE_WIDTH, ROLE_WIDTH)
        self.revised_side = nn.Linear(ROLE_WIDTH, ROLE_WIDTH, bias=False)
        self.context_to_side = nn.Linear(ROLE_WIDTH, ROLE_WIDTH)
        self.whole = nn.Linear(3 * ROLE_WIDTH, DEAL_WIDTH)
        self.refined = nn.Linear(DEAL_WIDTH, DEAL_WIDTH)
        self.output = nn.Linear(DEAL_WIDTH, 16)
        # Guessing the other three declarers' tricks gets more from each deal. It is not shipped.
        self.others = nn.Linear(DEAL_WIDTH, 3)
        for parameter in (*self.output.parameters(), *self.others.parameters()):
            parameter.data *= 0.1

    def forward(self, deals: Tensor) -> tuple[Tensor, Tensor]:
        """Logits [deal, strain, tricks], and the tricks of East, South and West [deal, strain, seat]."""
        with torch.autocast("cpu", torch.bfloat16):
            suits = relu(self.suit(functional.embedding(deals.permute(2, 0, 1), self.features).flatten(2)))
            trumps = relu(self.trump_suit(suits))
            sides = self.side_suit(suits)
            sides = relu(torch.stack([sides.roll(n, 0) for n in (1, 2, 3)]) + self.trumps_to_side(trumps))
            no_trumps = self.no_trumps.to(trumps.dtype).expand(len(deals), -1)
            at_notrump = self.summary(no_trumps, relu(self.notrump_suit(suits)))
            whole = relu(self.whole(torch.cat([self.summary(trumps, sides), at_notrump[None]])))
            whole = whole + relu(self.refined(whole))
        whole = whole.float().transpose(0, 1)
        corrections, centre, sharpness = self.output(whole).split([14, 1, 1], dim=-1)
        logits = corrections - (1 + sharpness).exp() * (1 + (TRICKS - (6.5 + 3 * centre)) ** 2).sqrt()
        return logits, 6.5 + 3 * self.others(whole)

    def summary(self, trumps: Tensor, sides: Tensor) -> Tensor:
        context = relu(self.context(torch.cat([trumps, sides.sum(0)], -1)))
        revised = relu(self.revised_side(sides) + self.context_to_side(context))
        return torch.cat([trumps, context, revised.sum(0)], -1)

    def exported(self) -> Weights:
        return {
            name.removesuffix(".weight").replace(".", "_"): parameter.detach().numpy().T.copy()
            for name, parameter in self.named_parameters()
            if not name.startswith("others")
        }


def from_every_seat(solved: SolvedDeals) -> tuple[Tensor, Tensor]:
    """Each deal four times, turned so that each player in turn sits North."""
    turns = (torch.arange(4)[:, None] + torch.arange(4)) % 4
    deals, tricks = (torch.tensor(array).long()[:, turns].flatten(0, 1) for array in solved)
    return deals, tricks


def train(solved: SolvedDeals, epochs: int) -> Weights:
    deals, tricks = from_every_seat(solved)
    network = Network()
    hidden, rest = [], []
    for name, parameter in network.named_parameters():
        is_hidden = parameter.ndim == 2 and not name.startswith(("output", "others"))
        (hidden if is_hidden else rest).append(parameter)
    optimisers = [
        torch.optim.Muon(hidden, lr=0.01, weight_decay=0.12),
        torch.optim.AdamW(rest, lr=0.003, fused=True),
    ]
    batches = max(len(deals) // BATCH, 1)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda n: min((n + 1) / 50, 1 - n / (epochs * batches)))
        for each in optimisers
    ]
    for epoch in range(1, epochs + 1):
        total = 0.0
        for rows in torch.randperm(len(deals)).split(BATCH)[:batches]:
            logits, others = network(deals[rows])
            loss = functional.cross_entropy(logits.flatten(0, 1), tricks[rows, 0].flatten())
            others_loss = functional.smooth_l1_loss(others, tricks[rows, 1:].transpose(1, 2).float())
            network.zero_grad()
            (loss + 0.5 * others_loss).backward()
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                schedule.step()
            total += loss.item()
        click.echo(f"epoch {epoch}: log loss {total / batches:.4f}, {time.process_time():.0f} s", err=True)
    return network.exported()


def all_chances(weights: Weights, solved: SolvedDeals) -> np.ndarray:
    """Indexed [deal, declarer, strain, tricks], and worked out by the shipped numpy code."""
    contracts = [chances_by(weights, solved.deals, seat, strain) for seat, strain in np.ndindex(4, 5)]
    return np.stack(contracts, axis=1).reshape(-1, 4, 5, 14)


def log_loss(chances: np.ndarray, tricks: np.ndarray) -> float:
    return float(-np.log(np.take_along_axis(chances, tricks[..., None], -1)).mean())


def calibrated(weights: Weights, held_out: SolvedDeals) -> Weights:
    """A network is too sure of deals it has not seen, so scale its logits to suit held-out ones."""

    def scaled(factor: float) -> Weights:
        output, bias = weights["output"].copy(), weights["output_bias"].copy()
        output[:, :14] *= factor
        bias[:14] *= factor
        bias[15] += np.log(factor)
        return weights | {"output": output, "output_bias": bias}

    candidates = map(scaled, np.arange(0.7, 1.11, 0.02))
    return min(candidates, key=lambda each: log_loss(all_chances(each, held_out), held_out.tricks))


@click.command(help=__doc__)
@click.argument("deals", type=click.Path(path_type=Path))
@click.option("--output", type=click.File("wb", atomic=True), default=SHIPPED_WEIGHTS)
@click.option("--epochs", type=click.IntRange(1), default=30, show_default=True)
@click.option("--held-out", type=click.IntRange(1), default=1000, show_default=True, help="Deals kept back.")
@click.option("--seed", default=0, show_default=True)
def main(deals, output, epochs, held_out, seed):
    try:
        solved = read_solved(deals)
    except BridgeError as error:
        raise click.UsageError(str(error)) from None
    if len(solved.deals) <= held_out:
        raise click.UsageError(f"{deals} has {len(solved.deals)} deals: too few to hold out {held_out}")
    seen = SolvedDeals(*(array[:-held_out] for array in solved))
    unseen = SolvedDeals(*(array[-held_out:] for array in solved))

    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    weights = calibrated(train(seen, epochs), unseen)
    np.savez(output, **weights)

    chances = all_chances(weights, unseen)
    errors = np.abs(chances @ np.arange(14) - unseen.tricks)
    click.echo(
        f"held out: mean error {errors[..., :4].mean():.3f} in suits, {errors[..., 4].mean():.3f} at notrump;"
        f" log loss {log_loss(chances, unseen.tricks):.4f}"
    )


if __name__ == "__main__":
    main()
