"""Blocks claims while a lease that another planner process granted may still be open."""

import time
from collections.abc import Collection
from math import inf

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node, NodeNameNonExistentError

from fruit_perception.nodes.diagnostics import Fault, Severity
from fruit_perception.nodes.lease_store import Deadline, LeaseStore, merge_deadlines
from fruit_perception.nodes.runtime import get_time_seconds
from fruit_perception.planning import PickErrorCode
from fruit_perception.settings import PlannerSettings

PICK_SERVICES = ("claim_pick", "renew_pick", "report_pick")
DISCOVERY_TIME = 3.5  # seconds; a participant that misses our first announcement is discovered 3 s later
POLL_PERIOD = 0.1  # seconds


class RestartGuard:
    """It blocks all fruit, since ids and positions may have changed with the restart."""

    def __init__(self, node: Node, lease: float) -> None:
        self._node = node
        self._lease = lease
        self._store = LeaseStore(f"{node.context.get_domain_id()}:{node.resolve_service_name('claim_pick')}")
        self._own_leases: dict[str, Deadline] = {}  # by token
        self._foreign_lease = self._store.load_deadline()
        self._foreign_lease.update(get_time_seconds(node))
        self._has_predecessor_record = self._store.has_current_record()

    def detect_predecessor(self) -> None:
        """Call this before the pick services are created: only a client that is older than them can hold a lease.

        Without a predecessor's record, it spins the node for `DISCOVERY_TIME` while it looks for such a client.
        """
        if not self._has_predecessor_record and _wait_for_client(self._node):
            self.assume_foreign_lease()
        else:
            self._save_record()

    def assume_foreign_lease(self) -> None:
        """Block claims as if another planner had just granted a lease. Its `planner.lease` is unknown."""
        assumed = Deadline(inf, max(self._lease, PlannerSettings().lease))
        deadlines = [assumed, self._foreign_lease, self._store.load_deadline()]
        for deadline in deadlines:
            deadline.update(get_time_seconds(self._node))
        self._foreign_lease = merge_deadlines(deadlines)
        self._save_record()

    def record_lease(self, token: str, start_time: float) -> None:
        """Record a lease that was granted or extended at `start_time`. Call this before the response is sent."""
        self._own_leases[token] = Deadline(start_time + self._lease, self._lease)
        self._save_record()

    def remove_lease(self, token: str) -> None:
        self._own_leases.pop(token, None)
        self._save_record()

    def update_deadlines(self, current_time: float) -> None:
        """Count the leases down, and remove the expired ones from the record."""
        open_leases = [lease for lease in (self._foreign_lease, *self._own_leases.values()) if lease.remaining > 0]
        for lease in open_leases:
            lease.update(current_time)
        if any(lease.remaining == 0 for lease in open_leases):
            self._own_leases = {token: lease for token, lease in self._own_leases.items() if lease.remaining > 0}
            self._save_record()

    def get_fault(self) -> Fault | None:
        """Return PLANNER_RESTARTED while claims are blocked."""
        self.update_deadlines(get_time_seconds(self._node))
        if self._foreign_lease.remaining == 0:
            return None
        return Fault(
            Severity.WARN,
            PickErrorCode.PLANNER_RESTARTED,
            f"a lease from another planner_node process may be open for {self._foreign_lease.remaining:.1f} s more, "
            "so claims are refused until then",
        )

    def _save_record(self) -> None:
        self._store.save_deadline(merge_deadlines([self._foreign_lease, *self._own_leases.values()]))


def _wait_for_client(node: Node) -> bool:
    """Return whether a client of a pick service is in the graph after `DISCOVERY_TIME`."""
    service_names = {node.resolve_service_name(name) for name in PICK_SERVICES}
    deadline = time.monotonic() + DISCOVERY_TIME
    executor = SingleThreadedExecutor(context=node.context)  # so that the first frames of a recording are not lost
    executor.add_node(node)
    try:
        while time.monotonic() < deadline:
            executor.spin_once(timeout_sec=POLL_PERIOD)
    finally:
        executor.remove_node(node)
        executor.shutdown()
    return _has_client(node, service_names)


def _has_client(node: Node, service_names: Collection[str]) -> bool:
    """Humble has no `count_clients`."""
    for node_name, namespace in node.get_node_names_and_namespaces():
        try:
            clients = node.get_client_names_and_types_by_node(node_name, namespace)
        except NodeNameNonExistentError:  # the node has just exited
            continue
        if any(service_name in service_names for service_name, _ in clients):
            return True
    return False
