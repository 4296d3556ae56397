import signal
import subprocess
import sysconfig
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

SCRIPT = Path(sysconfig.get_path("scripts"), "hackenbush")


def run(arguments):
    return subprocess.run([SCRIPT, *arguments.split()], capture_output=True, text=True, check=False)


def test_the_script_solves_and_draws():
    assert run("solve --stalks BR --only value").stdout == "1/2\n"
    assert run("draw --example dog").stdout.startswith("<svg")


def test_the_script_keeps_the_exit_statuses_and_the_memory_limit():
    assert run("solve --stalks X").returncode == 2
    stopped = run("solve /dev/zero --memory-limit 10M")
    assert stopped.returncode == 3
    assert "10M ran out" in stopped.stderr


def test_the_script_serves_the_app_until_ctrl_c(tmp_path):
    command = [SCRIPT, "serve", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            browser = HTTPConnection(urlsplit(server.stdout.readline().split()[-1].decode()).netloc)
            browser.request("GET", "/")
            assert b"<title>" in browser.getresponse().read()
            browser.close()
            server.send_signal(signal.SIGINT)
            assert server.wait(timeout=60) == -signal.SIGINT
        finally:
            server.kill()
