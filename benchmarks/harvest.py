"""Closed-loop benchmark of the map and the planner on simulated rows: `python benchmarks/harvest.py`."""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from harvest_episode import HarvestEpisode, PickAttempt

from fruit_perception.evaluation.identity import IdentityScore
from fruit_perception.planning import PickErrorCode
from fruit_perception.runner.batch import create_process_pool
from fruit_perception.settings import Settings
from fruit_perception.simulation.ripening import LEVELS

SEED_RANGE = (200, 220)  # held out from training and tuning


def run_episode(method: Callable[[HarvestEpisode], Any], settings: Settings, seed: int) -> Any:
    return method(HarvestEpisode(seed, settings))


def run_planner(episode: HarvestEpisode) -> tuple[list[PickAttempt], list[PickErrorCode]]:
    attempts = episode.run_planner()
    return attempts, episode.renewal_error_codes


def print_map_scores(scores: list[IdentityScore]) -> None:
    total = IdentityScore(*np.sum(scores, axis=0))
    mapped_count = total.expected_count - total.missed_count + total.surplus_count + total.occluded_count
    count_error = (total.missed_count + total.surplus_count) / total.expected_count
    net_error = mapped_count / total.expected_count - 1
    switch_rate = 100 * total.id_switch_count / total.expected_count
    print(f"Map: {total.expected_count} fruit were ever half visible")
    print(f"  count error: {count_error:.1%} ({total.missed_count} missed, {total.surplus_count} surplus)")
    print(f"  net count error: {net_error:+.1%}, with {total.occluded_count} real fruit that was never half visible")
    print(f"  id switches: {switch_rate:.2f} per 100 fruit ({total.id_switch_count})")


def print_pick_scores(title: str, episodes: list[list[PickAttempt]], oracle_picks: list[set[int]]) -> np.ndarray:
    """Print one method's results, and return its contact counts without and with sepal contacts."""
    attempts = [attempt for episode in episodes for attempt in episode]
    contacts = np.array(
        [(attempt.has_contact, attempt.has_contact or attempt.has_sepal_contact) for attempt in attempts]
    )
    is_on_target = np.array([attempt.is_on_target for attempt in attempts])
    errors_mm = 1000 * np.array([attempt.position_error for attempt in attempts])
    level_counts = np.bincount([attempt.class_index for attempt in attempts], minlength=len(LEVELS))
    oracle_count = sum(map(len, oracle_picks))
    picked_count = 0
    for episode, pickable_indices in zip(episodes, oracle_picks, strict=True):
        picked_count += len({attempt.truth_index for attempt in episode if attempt.is_on_target} & pickable_indices)
    contact_counts = contacts.sum(axis=0)
    success_rates = (is_on_target[:, None] & ~contacts).mean(axis=0)
    print(f"{title}: {len(attempts)} attempts")
    print("  contacts: {}, or {} counting loose sepals".format(*contact_counts))
    print("  within 5 mm with no contact: {:.1%}, or {:.1%}".format(*success_rates))
    print(f"  error: median {np.median(errors_mm):.1f} mm, 95th percentile {np.percentile(errors_mm, 95):.1f} mm")
    print(f"  picked: {picked_count / oracle_count:.1%} of the {oracle_count} that the oracle picks")
    print("  attempted:", ", ".join(f"{count} {level}" for level, count in zip(LEVELS, level_counts, strict=True)))
    return contact_counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs=2, type=int, default=SEED_RANGE, metavar=("FIRST", "END"))
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument(
        "--no-map", action="store_true", help="skip the map's score, which is independent of the gripper"
    )
    arguments = parser.parse_args()
    settings = Settings(device="cpu").apply_overrides(dict(assignment.split("=", 1) for assignment in arguments.set))
    seeds = range(*arguments.rows)

    with create_process_pool(len(seeds)) as pool:

        def run_episodes(method: Callable[[HarvestEpisode], Any]) -> list:
            return list(pool.map(partial(run_episode, method, settings), seeds))

        oracle_picks = run_episodes(HarvestEpisode.run_oracle)
        planner_results = run_episodes(run_planner)
        planner_contacts = print_pick_scores("Planner", [attempts for attempts, _ in planner_results], oracle_picks)
        error_counts = Counter(code.name for _, codes in planner_results for code in codes)
        print(f"  refused renewals: {error_counts.total()} {dict(error_counts)}", flush=True)
        baseline_contacts = print_pick_scores("Baseline", run_episodes(HarvestEpisode.run_baseline), oracle_picks)
        print("Contacts, planner over baseline: {:.2f}, or {:.2f}".format(*planner_contacts / baseline_contacts))
        if not arguments.no_map:
            print_map_scores(run_episodes(HarvestEpisode.score_map))


if __name__ == "__main__":
    main()
