from bridge_robot.api.robots import Robot

SYSTEM = """
format: 1
name: tiny
auctions:
  1S: |
    4S  13+ hcp : Game
  anywhere if we.score > 0: |
    2S  6+ hcp : Enough at the score
"""


def test_an_anywhere_table_comes_first_in_every_auction_where_its_condition_holds(tmp_path):
    (path := tmp_path / "tiny.yaml").write_text(SYSTEM)
    robot, hand = Robot(path), "KQ73.A84.AJ5.T62"
    assert str(robot.bid(hand, "1S P").call) == "4S"
    for auction in ("", "1S P", "1C 1D 1H 2D"):
        assert str(robot.bid(hand, auction, score="60-0").call) == "2S"
