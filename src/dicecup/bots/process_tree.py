"""A child process that is killed together with whatever it has started."""

import subprocess
import sys

# The leader of the child's process group. Its input ends when this process does, even by SIGKILL.
# It must stay awake when the group is stopped for touching the terminal.
_GUARD = ("/bin/sh", "-c", "trap '' TTIN TTOU; read line; kill -s KILL 0")


class ProcessTree:
    def __init__(self, arguments: str | list[str]) -> None:
        self._guard = None
        if sys.platform != "win32":
            self._guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
        try:
            self.child = subprocess.Popen(
                arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                process_group=self._guard.pid if self._guard else None,
            )
        except BaseException:
            if self._guard:
                self._guard.communicate()
            raise

    def kill(self) -> None:
        if self._guard:
            self._guard.communicate()
        else:
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(self.child.pid)], capture_output=True
            )
        self.child.kill()  # it may have left the group
        self.child.wait()
