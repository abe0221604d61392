"""The picker's side of a claim: claiming, renewing and reporting."""

import time
from contextlib import suppress
from math import inf
from typing import Any

import fruit_perception.msg as msg
import fruit_perception.srv as srv
from fruit_perception.nodes.moveit.client import BlockingServiceClient, ServiceCallError
from fruit_perception.planning import Outcome

RENEW_PERIOD = 0.1  # seconds


class RenewalError(ServiceCallError):
    """A renewal was refused or unanswered, so the arm must stop."""


class ClaimClient:
    """Holds at most one claim."""

    def __init__(self, client: BlockingServiceClient, renew_timeout: float) -> None:
        self._node = client.node
        self._call_claim = client.create_call(srv.ClaimPick, "claim_pick")
        self._call_renew = client.create_call(srv.RenewPick, "renew_pick", renew_timeout)
        self._call_report = client.create_call(srv.ReportPick, "report_pick")
        self._token = ""
        self._renew_time = -inf  # on the steady clock

    def claim_first(self, candidates: list[msg.PickCandidate]) -> Any:
        """Return the response for the first granted candidate, or None. Raises `ServiceCallError` on a fault."""
        for candidate in candidates:
            response = self._call_claim(picker=self._node.get_fully_qualified_name(), fruit_id=candidate.fruit_id)
            if response.code == msg.PickResult.OK:
                self._token = response.token
                return response
            if response.code != msg.PickResult.NOT_ON_OFFER:  # as when another arm claimed it first
                raise ServiceCallError(response.message)
        return None

    def renew_claim(self) -> Any:
        """Return the response, with the newest poses. Raises `RenewalError`."""
        try:
            response = self._call_renew(token=self._token)
        except ServiceCallError as error:
            raise RenewalError(str(error)) from error
        finally:
            self._renew_time = time.monotonic()
        if response.code != msg.PickResult.OK:
            raise RenewalError(f"renew_pick was refused with code {response.code}: {response.message}")
        return response

    def renew_if_due(self) -> None:
        if time.monotonic() - self._renew_time >= RENEW_PERIOD:
            self.renew_claim()

    def keep_reservation(self) -> None:
        """Renew, and ignore a failure. A refused renewal still keeps other arms away while this one backs out."""
        with suppress(RenewalError):
            self.renew_if_due()

    def report_outcome(self, outcome: Outcome, approach_index: int) -> None:
        """End the claim. A failure is only logged, since the lease then expires by itself."""
        try:
            response = self._call_report(token=self._token, outcome=int(outcome), approach=approach_index)
            if response.code != msg.PickResult.OK:
                raise ServiceCallError(response.message)
        except ServiceCallError as error:
            self._node.get_logger().warning(f"the outcome {outcome.name} was not recorded: {error}")
