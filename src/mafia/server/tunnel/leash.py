"""A child process that cannot outlive this one, even if this one is killed."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

if sys.platform == "win32":
    import ctypes
    import subprocess
    from ctypes.wintypes import DWORD, HANDLE

    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE, _SET_QUOTA_AND_TERMINATE = 9, 0x2000, 0x101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", DWORD),
            ("basic", ctypes.c_size_t * 4),
            ("scheduling", DWORD * 2),
            ("traffic", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @asynccontextmanager
    async def leashed(*command: str) -> AsyncIterator[Process]:
        """Windows ends a job's processes when its last handle closes."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        process = await asyncio.create_subprocess_exec(
            *command, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, creationflags=subprocess.CREATE_NO_WINDOW
        )
        job, limits = HANDLE(kernel.CreateJobObjectW(None, None)), _Limits(flags=_KILL_ON_JOB_CLOSE)
        child = HANDLE(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process.pid))
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, child)
        try:
            yield process
        finally:
            kernel.TerminateProcess(child, 1)
            kernel.CloseHandle(child)
            kernel.CloseHandle(job)
            await process.communicate()

else:
    _WATCH = 'exec 3<&0; (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'

    @asynccontextmanager
    async def leashed(*command: str) -> AsyncIterator[Process]:
        """A shell beside it waits for our end of a pipe to close, and then kills their process group."""
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _WATCH, "sh", *command),
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            start_new_session=True,
        )
        assert process.stdin
        try:
            yield process
        finally:
            process.stdin.close()
            await process.communicate()
