"""Parallel execution of jobs, in a local process pool or on a Dask cluster."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from multiprocessing.queues import SimpleQueue
from typing import cast

import cv2
import numpy as np

from fruit_perception.errors import InputError, describe_error
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics
from fruit_perception.runner.job import Job
from fruit_perception.utils import signals

CONNECT_TIMEOUT = 10  # seconds


def run_jobs(
    jobs: list[Job], max_workers: int | None, scheduler_address: str | None
) -> Iterator[tuple[int, RunMetrics | str]]:
    """Yield each job's index as it completes, with its metrics or its error message."""
    worker_count = min(len(jobs), max_workers or len(jobs))
    with _connect_to_cluster(scheduler_address) if scheduler_address else create_process_pool(worker_count) as executor:
        index_by_future = {}
        try:
            with _block_sigint():
                index_by_future = {executor.submit(_run_job, job): index for index, job in enumerate(jobs)}
            for future in as_completed(index_by_future):
                error = future.exception()
                yield index_by_future[future], describe_error(error) if error else future.result()
        finally:
            for future in index_by_future:
                future.cancel()
            if signals.stop_requested.is_set():
                for worker in multiprocessing.active_children():  # a worker that started after SIGINT missed it
                    os.kill(cast(int, worker.pid), signal.SIGINT)


@contextmanager
def _block_sigint() -> Iterator[None]:
    """Defer SIGINT while workers start. They inherit the signal mask, and unblock it once they have a handler."""
    with signals.defer_interrupts():
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if signals.stop_requested.is_set():
        raise KeyboardInterrupt


def _run_job(job: Job) -> RunMetrics:
    if signals.stop_requested.is_set():
        raise InputError("the run was interrupted")
    return job.run().run_metrics


def create_process_pool(max_workers: int) -> ProcessPoolExecutor:
    """Create a pool of at most one process per core, with each process pinned to its own cores."""
    context = multiprocessing.get_context("spawn")
    cores = sorted(os.sched_getaffinity(0))
    worker_count = min(max_workers, len(cores))
    core_groups = context.SimpleQueue()
    for core_group in np.array_split(cores, worker_count):
        core_groups.put(core_group.tolist())
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read at import, before a worker can be pinned
    return ProcessPoolExecutor(worker_count, context, _initialize_worker, (core_groups,))


def _initialize_worker(core_groups: SimpleQueue) -> None:
    """Make SIGINT end the job with partial results. Pin the worker, or its libraries would spin on all cores."""
    signal.signal(signal.SIGINT, lambda *_: signals.stop_requested.set())
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    cores = core_groups.get()
    os.sched_setaffinity(0, cores)
    cv2.setNumThreads(len(cores))


@contextmanager
def _connect_to_cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError("--scheduler needs this package's [dask] extra") from error
    try:
        client = Client(address, timeout=CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler: cannot connect to a Dask scheduler at {address}: {error}") from error
    with client:
        yield client.get_executor(pure=False)
