"""The decorator for inner loops."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use, without the GIL and without bounds checks: callers check bounds."""
    try:
        return cast(Function, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:
        # No folder is writable. Compiling at every start beats failing to import.
        return cast(Function, numba.njit(nogil=True)(function))
