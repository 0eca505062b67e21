"""`toolkit serve` on loopback, visited by a real browser."""

import socket
import time
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.servers import serving
from toolkit import RulesError
from toolkit.sharing.server.access import addresses, choose_token

CELLS = """
import os
import ipywidgets as widgets

env = os.environ
facts = f"served={env['TOOLKIT_SERVED']} query={env['QUERY_STRING']}"
count, upload = widgets.Button(description="0 clicks"), widgets.FileUpload()
size = widgets.Label()
count.on_click(lambda _: setattr(count, "description", f"{int(count.description[0]) + 1} clicks"))
upload.observe(lambda _: setattr(size, "value", f"{len(upload.value[0].content)} bytes"), "value")
widgets.VBox([widgets.Label(facts), widgets.Label(f"pid {os.getpid()}"), count, upload, size])
"""


def write_notebook(path, *sources):
    cells = [new_markdown_cell("# Odds of $1/6$"), *map(new_code_cell, sources)]
    personal = {"kernelspec": {"name": "my-own", "display_name": "Mine", "language": "python"}}
    nbformat.write(new_notebook(cells=cells, metadata=personal), path)
    return path


@pytest.fixture(scope="module")
def server(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "private.png").write_text("a secret")
    (folder / "voila.py").write_text("raise SystemExit('a stray configuration file was run')")
    write_notebook(folder / "other.ipynb", "print('a secret')")
    write_notebook(folder / "mine.ipynb", CELLS)
    options = ("--token", "open sesame", "--max-visitors", 2)
    return serve("mine.ipynb", *options, cwd=folder)


def home(server):
    return server.url.partition("?")[0]


def kernel_of(page):
    return int(page.get_by_text("pid ").inner_text().split()[1])


def wait_until_gone(pid):
    deadline = time.monotonic() + 30
    while psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline, "the kernel is still running"
        time.sleep(0.1)


def test_a_visitor_gives_the_token_once_keeps_their_link_and_can_upload(server, page, tmp_path):
    (largest := tmp_path / "largest").write_bytes(b"x" * 21_000_000)
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url)))
    assert page.goto(f"{home(server)}?view=a#rules=xyz").status == 403
    for token in ("a guess", "open sesame"):
        page.get_by_label("Token").fill(token)
        page.get_by_role("button", name="Open").click()
    page.get_by_text("served=1 query=view=a").wait_for()
    assert page.url == f"{home(server)}?view=a#rules=xyz"
    assert {url.hostname for url in asked if url.scheme.startswith("http")} == {"localhost"}
    assert "/plotly.min.js" not in {url.path for url in asked}
    assert "getpid" not in page.content()

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload").click()
    chooser.value.set_files(largest)
    expect(page.get_by_text("21000000 bytes")).to_be_visible(timeout=60_000)


def test_visitors_are_apart_and_capped_and_their_kernels_end_with_their_tabs(server, new_page):
    first, second, third = new_page(), new_page(), new_page()
    for page in (first, second):
        page.goto(server.url)
    first.get_by_role("button", name="0 clicks").click()
    first.get_by_role("button", name="1 clicks").wait_for()
    expect(second.get_by_role("button", name="0 clicks")).to_be_visible(timeout=60_000)
    assert third.goto(server.url).status == 503
    assert "full" in third.inner_text("h1")

    kernel = kernel_of(first)
    first.goto("about:blank")
    wait_until_gone(kernel)
    third.reload()
    assert kernel_of(third) not in (kernel, kernel_of(second))

    kernel = kernel_of(second)
    second.close()  # without a goodbye, as when a laptop is shut
    time.sleep(0.5)
    assert first.goto(server.url).status == 200
    wait_until_gone(kernel)
    assert kernel_of(first) != kernel


@pytest.mark.parametrize(
    "path",
    ["private.png", "voila/files/private.png", "voila/render/other.ipynb", "voila/api/contents/"],
)
def test_the_hosts_files_are_not_served(server, browser, path):
    with browser.new_context() as visitor:
        answer = visitor.request.get(home(server) + path, params={"token": "open sesame"})
        assert answer.status == 404
        assert "secret" not in answer.text()


def test_a_local_server_needs_no_token_reports_errors_plainly_and_stops_cleanly(tmp_path, page):
    notebook = write_notebook(tmp_path / "a.ipynb", CELLS, "import toolkit; toolkit.load('clasic')")
    with serving(notebook) as local:
        assert "token" not in local.url
        listening = psutil.Process(local.process.pid).net_connections()
        bound = {link.laddr.ip for link in listening if link.status == psutil.CONN_LISTEN}
        assert "127.0.0.1" in bound <= {"127.0.0.1", "::1"}
        assert page.request.get(local.url, headers={"Host": "elsewhere.invalid"}).status == 403
        page.goto(local.url)
        page.get_by_text("served=1").wait_for()
        kernels = psutil.Process(local.process.pid).children()
    assert local.process.returncode == 0
    for kernel in kernels:
        wait_until_gone(kernel.pid)
    assert "Did you mean 'classic'" in local.last_output
    assert "Traceback" not in local.last_output


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "my-laptop"])
def test_other_machines_need_a_token_unless_the_host_says_otherwise(host):
    tokens = {choose_token(host, None, no_token=False) for _ in range(2)}
    assert len(tokens) == 2
    assert min(map(len, tokens)) >= 20
    assert choose_token(host, None, no_token=True) == ""
    with pytest.raises(RulesError):
        choose_token(host, "", no_token=False)


def test_the_host_is_given_addresses_that_others_can_use():
    own, *others = addresses("0.0.0.0", 8866, "a&b")
    assert own == "http://localhost:8866/?token=a%26b"
    assert others
    assert not {urlsplit(other).hostname for other in others} & {"0.0.0.0", "127.0.0.1"}
    assert addresses("::1", 80, "") == ["http://[::1]:80/"]


@pytest.mark.parametrize("command", [["serve"], ["lab", "."]])
def test_a_port_in_use_is_named(run, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(*command, "--port", port, "--no-browser")
    assert result.code == 2
    assert f"Port {port} is in use" in result.err


def test_the_dashboard_shows_the_hosts_file_and_asks_nothing_of_other_machines(tmp_path, page):
    rules = tmp_path / "mine.yaml"
    rules.write_text("format: 1\nname: First draft\nextends: classic\n")
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url)))
    with serving("mine.yaml", cwd=tmp_path) as local:
        rules.write_text("format: 1\nname: Saved a moment ago\nextends: classic\n")
        page.goto(local.url)
        page.locator(".main-svg").first.wait_for()
        assert "Saved a moment ago" in page.inner_text("body")
    assert "/plotly.min.js" in {url.path for url in asked}
    assert {url.hostname for url in asked if url.scheme.startswith("http")} == {"localhost"}
    assert [path.name for path in tmp_path.iterdir()] == ["mine.yaml"]


def test_a_ruleset_without_a_dashboard_names_those_that_have_one(run):
    result = run("serve", "classic", "--dashboard")
    assert (result.code, "flames-and-steel, leaders" in result.err) == (2, True)
