"""Double-dummy results from DDS, through endplay, which the `solver` extra installs."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from threading import Lock
from typing import Any, NamedTuple

from ..table.calls import Call
from ..table.deals import Deal
from ..table.errors import BridgeError
from ..table.hands import Card
from ..table.seats import SEATS, BoardConditions, Seat, Vulnerability
from ..table.strains import STRAINS, Strain
from .contracts import Contract
from .results import BOOK_TRICKS

Table = Mapping[tuple[Strain, Seat], int]
"""The tricks that each declarer takes in each strain."""

_DDS_STRAINS = (Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS, Strain.NOTRUMP)
_DDS_VULNERABILITIES = (Vulnerability.NONE, Vulnerability.BOTH, Vulnerability.NS, Vulnerability.EW)
CAN_BE_INSTALLED = sys.version_info < (3, 14)
# DDS has one working memory for the whole process, and a second caller would corrupt it.
_DDS = Lock()


class SolverMissingError(BridgeError, ImportError):
    """The `solver` extra is not installed, or does not load."""


class Par(NamedTuple):
    score: int
    """North-South's duplicate score."""
    contracts: tuple[Contract, ...]
    """None at all where par is to pass the deal out."""


def has_solver() -> bool:
    try:
        return bool(require_solver())
    except SolverMissingError:
        return False


def require_solver() -> Any:
    """endplay, imported only now because it is slow to load."""
    try:
        with _DDS:
            import endplay.dds
            import endplay.types
    except Exception as error:  # Its compiled library can fail in many ways on the wrong system.
        raise SolverMissingError(f"this needs the double-dummy solver{_remedy(error)}") from None
    return endplay


def _remedy(error: Exception) -> str:
    if not isinstance(error, ModuleNotFoundError) or not (error.name or "").startswith("endplay"):
        return f", and endplay is installed but does not load ({error}): reinstall it"
    if not CAN_BE_INSTALLED:
        return (
            ", endplay, which has no ready build for Python 3.14 or later:"
            " install 'bridge-robot[solver]' under Python 3.13"
        )
    return ": install it with pip install 'bridge-robot[solver]'"


def solve_tricks(deal: Deal, contract: Contract) -> int:
    """The declaring side's tricks, with the opening lead from the declarer's left."""
    endplay = require_solver()
    position = endplay.types.Deal(str(deal))
    position.trump = endplay.types.Denom(_DDS_STRAINS.index(contract.strain))
    position.first = endplay.types.Player(contract.declarer.left())
    with _DDS:
        return int(endplay.dds.analyse_start(position))


def solve_leads(deal: Deal, contract: Contract, leads: Sequence[Card], exact: bool) -> tuple[list[int], int]:
    """Declarer's tricks after each lead, and the nodes searched. Unless `exact`, only made or one down."""
    endplay = require_solver()
    start, needed = endplay.types.Deal(str(deal)), BOOK_TRICKS + contract.bid.level
    start.trump = endplay.types.Denom(_DDS_STRAINS.index(contract.strain))
    start.first = endplay.types.Player(contract.declarer.left())
    modes = endplay.dds.solve.SolveMode
    tricks, nodes = [], 0
    with _DDS:
        for lead in leads:
            (position := start.copy()).play(str(lead))
            solved = endplay.dds.solve_board(position, modes.OptimalOne if exact else modes.TargetOne, needed)
            taken = max((score for _, score in solved), default=0)
            tricks.append(taken if exact else needed - (taken < needed))
            nodes += solved._data.nodes
    return tricks, nodes


def solve_table(deal: Deal) -> Table:
    endplay = require_solver()
    with _DDS:
        table = endplay.dds.calc_dd_table(endplay.types.Deal(str(deal)))
    return {
        (strain, seat): table[endplay.types.Denom(_DDS_STRAINS.index(strain)), endplay.types.Player(seat)]
        for strain in STRAINS
        for seat in SEATS
    }


def solve_par(deal: Deal, conditions: BoardConditions) -> Par:
    endplay = require_solver()
    with _DDS:
        par = endplay.dds.par(
            endplay.types.Deal(str(deal)),
            endplay.types.Vul(_DDS_VULNERABILITIES.index(conditions.vul)),
            endplay.types.Player(conditions.dealer),
        )
    contracts = (
        Contract(Call.bid(found.level, _DDS_STRAINS[found.denom]), found.penalty // 2, Seat(found.declarer))
        for found in par
    )
    return Par(par.score, tuple(contracts) if par.score else ())
