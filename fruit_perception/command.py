"""The entry point of `fruit-perception`. It installs the signal handlers before any slow import."""

import signal
import sys
from threading import Timer

from fruit_perception.utils import signals

INTERRUPTED_EXIT_CODE = 130
RETRY_DELAY = 0.05  # seconds


def main() -> None:
    """Run the command line, and exit with INTERRUPTED_EXIT_CODE on SIGINT or SIGTERM."""
    for signal_number in signals.STOP_SIGNALS:
        signal.signal(signal_number, signals.raise_interrupt)
    sys.unraisablehook = _handle_unraisable_exception
    try:
        from fruit_perception import cli

        cli.main()
    except BaseException as error:  # compiled modules convert KeyboardInterrupt to other exceptions
        if isinstance(error, SystemExit) or not signals.stop_requested.is_set():
            raise
        sys.exit(INTERRUPTED_EXIT_CODE)
    finally:
        for signal_number in signals.STOP_SIGNALS:
            signal.signal(signal_number, signal.SIG_DFL)


def _handle_unraisable_exception(unraisable: "sys.UnraisableHookArgs") -> None:
    """Raise SIGINT again if Python discarded the KeyboardInterrupt, as it does in destructors and C callbacks."""
    if unraisable.exc_type is KeyboardInterrupt:
        Timer(RETRY_DELAY, signal.raise_signal, [signal.SIGINT]).start()
    elif not signals.stop_requested.is_set():
        sys.__unraisablehook__(unraisable)
