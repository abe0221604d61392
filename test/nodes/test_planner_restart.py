"""A restarted planner grants nothing while a lease from its predecessor may be open."""

import shutil
import tempfile
from pathlib import Path

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from diagnostic_msgs.msg import DiagnosticStatus
from planner_harness import PlannerHarness

from fruit_perception import msg, srv

OK = msg.PickResult.OK
RESTARTED = msg.PickResult.PLANNER_RESTARTED


@pytest.fixture(autouse=True)
def private_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def test_first_start_grants_without_waiting(graph):
    assert PlannerHarness(graph).claim_at(100).code == OK


def test_restart_blocks_claims_until_recorded_expiry_with_new_ids_and_shorter_lease(graph):
    harness = PlannerHarness(graph, **{"planner.lease": 60.0})
    assert harness.claim_at(100).code == OK
    harness.restart_planner(**{"planner.lease": 1.0})
    harness.first_id = 1000
    assert harness.claim_at(159).code == RESTARTED
    graph.wait_until(
        lambda: graph.get_status("planner_node")["cause"] == "planner_restarted", lambda: harness.publish_frame(159)
    )
    assert graph.get_status("planner_node")["level"] == DiagnosticStatus.WARN
    assert harness.claim_at(161).code == OK


@pytest.mark.parametrize("has_fresh_frame", [True, False])
def test_granted_and_refused_renewals_extend_recorded_expiry(graph, has_fresh_frame):
    harness = PlannerHarness(graph)
    token = harness.claim_at(100).token
    harness.set_time(110)
    if has_fresh_frame:
        harness.wait_for_plan(110)
    expected_code = OK if has_fresh_frame else msg.PickResult.STALE_INPUT
    assert graph.call_service(srv.RenewPick, "renew_pick", token=token).code == expected_code
    harness.restart_planner()
    assert harness.claim_at(124).code == RESTARTED
    assert harness.claim_at(126).code == OK


def test_restart_after_report_grants_without_waiting(graph):
    harness = PlannerHarness(graph)
    token = harness.claim_at(100).token
    graph.call_service(srv.ReportPick, "report_pick", token=token, outcome=srv.ReportPick.Request.CANCELLED)
    harness.restart_planner()
    assert harness.claim_at(101).code == OK


def test_second_restart_keeps_blocking(graph):
    harness = PlannerHarness(graph)
    harness.claim_at(100)
    harness.restart_planner()
    harness.restart_planner()
    assert harness.claim_at(101).code == RESTARTED


def test_restart_with_rewound_clock_blocks_for_one_lease(graph):
    harness = PlannerHarness(graph)
    harness.claim_at(1000)
    harness.set_time(100)
    harness.restart_planner()
    assert harness.claim_at(100).code == RESTARTED
    assert harness.claim_at(114).code == RESTARTED
    assert harness.claim_at(116).code == OK


def test_unwritable_home_keeps_record_in_temporary_directory(graph, monkeypatch):
    monkeypatch.delenv("XDG_STATE_HOME")
    monkeypatch.setenv("HOME", "/proc")  # unwritable for root too
    monkeypatch.setenv("ROS_LOG_DIR", tempfile.gettempdir())
    harness = PlannerHarness(graph, **{"planner.lease": 60.0})
    harness.claim_at(100)
    harness.restart_planner()
    assert harness.claim_at(101).code == RESTARTED
    assert harness.claim_at(159).code == RESTARTED
    assert harness.claim_at(161).code == OK


@pytest.mark.parametrize("record_state", ["missing", "corrupt"])
def test_restart_without_record_blocks_if_client_exists(graph, state_directory, record_state):
    harness = PlannerHarness(graph)
    harness.claim_at(100)
    [record_path] = state_directory.glob("*/*.json")
    if record_state == "missing":
        shutil.rmtree(record_path.parent)
    else:
        record_path.write_text('{"expires": 1')
    harness.restart_planner(**{"planner.lease": 1.0})
    assert harness.claim_at(100.5).code == RESTARTED
    assert harness.claim_at(114).code == RESTARTED
    assert harness.claim_at(116).code == OK


def test_failed_write_leaves_no_outdated_record(graph, monkeypatch):
    def raise_disk_full(*_):
        raise OSError("No space left on device")

    harness = PlannerHarness(graph)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_text", raise_disk_full)
        assert harness.claim_at(100).code == OK
    harness.restart_planner()
    assert harness.claim_at(101).code == RESTARTED
