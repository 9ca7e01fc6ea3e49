import json
import threading
from contextlib import closing

import pytest
from tests.support.site_parts import until

from edgeear.serving import SiteError
from edgeear.serving.outputs import Courier, JsonLines
from edgeear.serving.spool import Spool


@pytest.fixture
def open_spool(tmp_path):
    return lambda limit=100: closing(Spool(str(tmp_path / "spool"), ["file", "mqtt"], limit))


def waiting(spool, output):
    return [json.loads(event)["id"] for event in spool.oldest(output, 1000, 0).values()]


def test_each_output_has_its_own_queue_which_outlasts_the_process(open_spool):
    with open_spool() as spool:
        for name in "abc":
            spool.add({"id": name})
        spool.remove("file", list(spool.oldest("file", 2, 0)))
    with open_spool() as spool:
        assert (waiting(spool, "file"), waiting(spool, "mqtt")) == (["c"], ["a", "b", "c"])
        assert spool.waiting == {"file": 1, "mqtt": 3}


def test_a_full_queue_drops_its_oldest_and_counts_them(open_spool):
    with open_spool(limit=2) as spool:
        spool.add({"id": "a"})
        on_its_way = spool.oldest("mqtt", 10, 0)
        for name in "bcd":
            spool.add({"id": name})
        spool.remove("mqtt", list(on_its_way))
        assert waiting(spool, "mqtt") == ["c", "d"]
        assert (spool.waiting["mqtt"], spool.dropped["mqtt"]) == (2, 2)


def test_a_visit_under_way_is_queued_once_after_a_crash(open_spool):
    with open_spool() as spool:
        spool.remember([{"id": "ended"}, {"id": "open"}])
        spool.add({"id": "ended"})
    for _ in range(2):
        with open_spool() as spool:
            assert waiting(spool, "mqtt") == ["ended", "open"]


def test_a_file_that_is_no_spool_is_named_and_left_alone(open_spool, tmp_path):
    (tmp_path / "spool").write_text("notes" * 100)
    with pytest.raises(SiteError, match=r"events\.spool: .*not a database"):
        open_spool()
    assert (tmp_path / "spool").read_text() == "notes" * 100


def test_events_wait_while_their_file_cannot_be_written(open_spool, tmp_path):
    (folder := tmp_path / "logs").mkdir()
    output = JsonLines(str(folder / "events.jsonl"))
    folder.rename(tmp_path / "away")
    with open_spool() as spool:
        courier = Courier(output, spool)
        spool.add({"id": "a"})
        (thread := threading.Thread(target=courier.run, daemon=True)).start()
        until(lambda: courier.is_up is False)
        folder.mkdir()
        until(lambda: courier.is_up)
        courier.finish()
        thread.join(30)
        assert waiting(spool, "file") == []
    assert (folder / "events.jsonl").read_text() == '{"id": "a"}\n'


def test_a_torn_line_does_not_spoil_the_next(tmp_path):
    (path := tmp_path / "events.jsonl").write_text('{"id": "a"}\n{"i')
    JsonLines(str(path)).send(['{"id": "b"}'])
    assert path.read_text() == '{"id": "a"}\n{"i\n{"id": "b"}\n'
