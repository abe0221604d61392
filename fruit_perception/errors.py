"""The exception type whose message is shown to the user without a traceback."""


class InputError(ValueError):
    """A user-supplied file, parameter or message is invalid. The message names the cause and, if known, the fix."""


def describe_error(error: BaseException) -> str:
    """Return the message of an InputError or OSError, and the repr of any other exception."""
    return str(error) if isinstance(error, InputError | OSError) else repr(error)
