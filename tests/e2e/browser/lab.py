"""A real JupyterLab on the loopback address, and a notebook open in it."""

import ast
import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat

from tests.e2e.browser.chromium import PATIENCE_MS

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
# LAG_MS=100 holds each message to the kernel for up to that long, in order. It brings out the
# tests that pass only while Python answers before the next gesture.
LAG_MS = int(os.environ.get("LAG_MS", "0"))
LAGGING = f"""{{
    const send = WebSocket.prototype.send;
    let queue = Promise.resolve();
    WebSocket.prototype.send = function (data) {{
        const due = new Promise((resolve) => setTimeout(resolve, Math.random() * {LAG_MS}));
        queue = queue.then(() => due).then(() => send.call(this, data));
    }};
}}"""


@dataclass
class Server:
    url: str
    token: str
    folder: Path

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/api/{path}", headers=headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(command, port, folder, environment=None):
    """Runs a server until the block ends, once it listens on `port`."""
    log = folder / f".server-{port}.log"
    with log.open("w") as output:
        environment = os.environ | (environment or {})
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 90
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{log.read_text()}")
            time.sleep(0.1)
        yield
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


@contextmanager
def jupyter_server(folder, app="jupyterlab"):
    """Serves `folder` with its own settings, apart from the user's."""
    home = folder / ".jupyter"
    for plugin, values in SETTINGS.items():
        path = home / "lab" / "user-settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    port, token = free_port(), secrets.token_hex(16)
    command = [
        *(sys.executable, "-m", app, "--no-browser", "--allow-root", "--expose-app-in-browser"),
        *("--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
        *(f"--IdentityProvider.token={token}", "--LabApp.extension_manager=readonly"),
    ]
    places = {name: str(home) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    with serving(command, port, folder, places):
        yield Server(f"http://127.0.0.1:{port}", token, folder)


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


class Lab:
    """One browser page on JupyterLab. `folder` is its kernel's working directory."""

    def __init__(self, server, page):
        self.server, self.page = server, page
        self.folder = server.folder / f"work-{secrets.token_hex(4)}"
        self.folder.mkdir()
        self.errors = []
        page.set_default_timeout(2 * PATIENCE_MS)
        page.on("pageerror", self._note_error)
        if LAG_MS:
            page.add_init_script(LAGGING)

    def _note_error(self, error):
        # Bundles are loaded from blob URLs; other errors are the host's own.
        if "blob:" in (error.stack or ""):
            self.errors.append(error.stack)

    def open(self, *cells):
        """Runs a new notebook of `cells`, with `ws` imported, and gives its first widget."""
        write_notebook(self.folder / "test.ipynb", ["import ws_widget as ws", *cells])
        return self.run_notebook("test.ipynb")

    def run_notebook(self, name):
        work = self.folder.name
        self.page.goto(
            f"{self.server.url}/lab/workspaces/{work}/tree/{work}/{name}?token={self.server.token}"
        )
        self._wait_for_kernel()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        self.command("notebook:run-all-cells")
        failures = self.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert not failures.filter(has_text="Traceback").all_inner_texts()
        return self.widget()

    def widget(self, index=0):
        widget = self.page.locator(".ws-root").nth(index)
        widget.wait_for()
        return widget

    def command(self, name, arguments=None):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args ?? {}) }"
        self.page.evaluate(script, [name, arguments])

    def run(self, code, wait=True):
        """Runs code in the notebook's kernel, as a cell would."""
        reply = self._execute({"code": code}, wait)
        assert not wait or reply["status"] == "ok", reply

    def value(self, expression):
        """A Python literal from the kernel, once it has dealt with all earlier messages."""
        reply = self._execute(
            {"code": "", "user_expressions": {"v": f"repr(({expression}))"}}, True
        )
        result = reply["user_expressions"]["v"]
        assert result["status"] == "ok", result
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))

    def expect(self, expression, wanted):
        """Waits until `expression` has the value `wanted` in the kernel."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while (found := self.value(expression)) != wanted and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        assert found == wanted, f"{expression} is {found!r}, not {wanted!r}"

    def theme(self, name):
        """Switches to "light" or "dark"."""
        theme = f"JupyterLab {name.title()}"
        self.command("apputils:change-theme", {"theme": theme})
        self.page.wait_for_selector(f"body[data-jp-theme-name='{theme}']", state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self._wait_for_kernel()
        return self.widget()

    def restart_kernel(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.restart()")

    def close(self):
        if self.page.locator("body[data-jp-theme-light='false']").count():
            self.theme("light")
        self.page.context.close()
        for session in self.server.api("sessions"):
            if session["path"].startswith(self.folder.name):
                self.server.api(f"sessions/{session['id']}", "DELETE")

    def _wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const notebook = window.jupyterapp?.shell.currentWidget;
                const kernel = notebook?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status !== "unknown";
            }"""
        )
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.ready")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def _execute(self, request, wait):
        return self.page.evaluate(
            """async ([request, wait]) => {
                const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
                const future = kernel.requestExecute({ ...request, store_history: false });
                return wait ? (await future.done).content : null;
            }""",
            [request, wait],
        )


@contextmanager
def lab_page(browser, server, width=1280, height=1000, **options):
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    lab = Lab(server, context.new_page())
    try:
        yield lab
    finally:
        lab.close()
