import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from bridge_robot.games.auction import Contract
from bridge_robot.games.duplicate import duplicate_score
from bridge_robot.games.solver import solve_par, solve_table, solve_tricks
from bridge_robot.table.calls import Call
from bridge_robot.table.deals import Deal
from bridge_robot.table.errors import BridgeError
from bridge_robot.table.seats import BoardConditions, Seat, Vulnerability
from bridge_robot.table.strains import Strain

ONE_SUIT_EACH = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
ORDINARY = Deal.parse("N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98")


def test_each_side_takes_every_trick_in_its_own_suits():
    pytest.importorskip("endplay")
    table = solve_table(ONE_SUIT_EACH)
    assert [table[strain, Seat.NORTH] for strain in Strain] == [0, 13, 0, 13, 0]
    assert [table[strain, Seat.WEST] for strain in Strain] == [13, 0, 13, 0, 0]
    par = solve_par(ONE_SUIT_EACH, BoardConditions(vul=Vulnerability.NS))
    assert (par.score, {str(contract) for contract in par.contracts}) == (2210, {"7S"})


def test_one_contract_the_table_and_par_agree():
    pytest.importorskip("endplay")
    table = solve_table(ORDINARY)
    for (strain, seat), tricks in table.items():
        assert solve_tricks(ORDINARY, Contract(Call.bid(1, strain), 0, seat)) == tricks
    for vul in Vulnerability:
        par = solve_par(ORDINARY, BoardConditions(Seat.EAST, vul))
        assert par.contracts
        for contract in par.contracts:
            seat = contract.declarer
            points = duplicate_score(contract, table[contract.strain, seat], vul.includes(seat))
            assert par.score == (-points if seat.side else points)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    monkeypatch.setitem(sys.modules, "endplay.dds", None)
    with pytest.raises(BridgeError, match=r"install 'bridge-robot\[solver\]'"):
        solve_table(ORDINARY)


def test_an_installed_solver_that_does_not_load_is_explained(broken_solver):
    with pytest.raises(BridgeError, match=r"installed but does not load \(wrong ELF class\)"):
        solve_table(ORDINARY)


def test_threads_get_the_answers_of_one_thread():
    pytest.importorskip("endplay")
    generator = Random(1)
    deals = [Deal.random(generator) for _ in range(8)]

    def solved(deal):
        return solve_tricks(deal, Contract(Call.parse("4S"), 0, Seat.SOUTH)), solve_par(
            ONE_SUIT_EACH, BoardConditions()
        )

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solved, deals)) == list(map(solved, deals))
