import pytest

SYSTEM = """
format: 1
name: tiny
auctions:
  opening: |
    2C   22+ hcp                         : Strong [artificial, forcing]
    1NT  15-17 hcp, balanced             : Strong notrump
    1M   12+ hcp, 5+ M, M >= longest     : Five-card major
    1m   12+ hcp, 3+ m, m >= om          : Minor
    P    otherwise                       : Too weak
  1M: |
    2NT  13+ hcp, 4+ M                   : Forcing raise [alert, forcing]
    2M   6-9 hcp, 3+ M                   : Simple raise
  1NT: |
    2D   5+ H                            : Transfer [artificial, alert, forcing]
    4C   18+ hcp                         : Ace ask [artificial, forcing]
  1NT-2D: |
    2H   always                          : Completing
  1M-2NT: |
    4M   always                          : Game
  1M (bid): |
    2M   6-9 hcp, 3+ M                   : Simple raise
floor:
  always: |
    P    otherwise                       : Nothing to add
"""


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """A system of the tests' own, so that tuning a shipped rule changes no verdict."""
    path = tmp_path_factory.mktemp("review") / "tiny.yaml"
    path.write_text(SYSTEM)
    return str(path)
