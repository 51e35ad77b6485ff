"""As much of the Hugging Face Hub as a push and a download need, on 127.0.0.1. It does not speak Xet."""

import base64
import hashlib
import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

TOKEN = "hf_dummyTokenForTheLoopbackHub"
_REPOSITORY = r"(?P<name>[\w.-]+/[\w.-]+)"
_API = rf"/api/(?P<kind>model|dataset|space)s/{_REPOSITORY}"
_WEB = rf"/(?:(?P<kind>dataset|space)s/)?{_REPOSITORY}"


@dataclass
class Repository:
    private: bool
    files: dict = field(default_factory=dict)
    commits: int = 0

    @property
    def sha(self):
        return hashlib.sha1(repr(sorted(self.files.items())).encode()).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.home = f"http://127.0.0.1:{self.server_port}", home
        self.repositories = {}  # by (kind, name)
        self.large_files, self.requests = {}, []
        self.refusals = {}  # a route's name -> (status, message)

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def python(self, *arguments, cwd=None, executable=sys.executable, **variables):
        """A process that knows no other Hub. The libraries read these variables when they are imported."""
        environment = {
            **{key: value for key, value in os.environ.items() if not re.match("HF_|HUGGING|RANK", key)},
            "HF_ENDPOINT": self.url,
            "HF_HOME": self.home,
            "HF_TOKEN": TOKEN,
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",  # or evaluate and datasets report each load to another host
            "GRADIO_ANALYTICS_ENABLED": "False",
            "no_proxy": "127.0.0.1",
            **variables,
        }
        return subprocess.run(
            [executable, *map(str, arguments)],
            env={key: str(value) for key, value in environment.items()},
            cwd=cwd,
            capture_output=True,
            encoding="utf-8",
        )

    def nl2fol(self, *arguments, **options):
        return self.python("-m", "nl2fol", *arguments, **options)


class _Handler(BaseHTTPRequestHandler):
    ROUTES = (
        ("POST /api/repos/create", "create"),
        ("POST /api/validate-yaml", "validate"),
        (f"POST {_API}/preupload/main", "preupload"),
        (rf"POST {_WEB}\.git/info/lfs/objects/batch", "batch"),
        (r"PUT /large/(?P<oid>\w+)", "store"),
        (f"POST {_API}/commit/main", "commit"),
        (rf"GET {_API}(?:/revision/\w+)?", "info"),
        (rf"GET {_API}/tree/\w+", "tree"),
        (rf"(?:GET|HEAD) {_WEB}/resolve/[\w.]+/(?P<path>.+)", "resolve"),
    )

    def respond(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = f"{self.command} {unquote(urlsplit(self.path).path)}"
        self.server.requests.append(request)
        for pattern, route in self.ROUTES:
            if match := re.fullmatch(pattern, request):
                return self.answer(route, match.groupdict())
        return self.refuse(404, "No such address")

    do_GET = do_HEAD = do_POST = do_PUT = respond

    def answer(self, route, parts):
        if route != "store" and self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self.refuse(401, "Invalid credentials in Authorization header")
        if route in self.server.refusals:
            return self.refuse(*self.server.refusals[route])
        if "name" in parts:
            self.id = parts.pop("name")
            self.repository = self.server.repositories.get((parts.pop("kind") or "model", self.id))
            if not self.repository:
                return self.refuse(404, "Repository not found", "RepoNotFound")
        return getattr(self, route)(**parts)

    def create(self):
        asked = json.loads(self.body)
        key = asked["type"], f"{asked['organization']}/{asked['name']}"
        if key in self.server.repositories:
            return self.refuse(409, "You already created this repository")
        if key[0] == "space" and asked["sdk"] != "static":  # the account is a free one
            return self.refuse(402, "Payment required")
        self.server.repositories[key] = Repository(private=asked.get("visibility") == "private")
        return self.send({"url": f"{self.server.url}/{'' if key[0] == 'model' else f'{key[0]}s/'}{key[1]}"})

    def validate(self):
        self.send({})

    def preupload(self):
        paths = [each["path"] for each in json.loads(self.body)["files"]]
        modes = {path: "lfs" if path.endswith((".safetensors", ".parquet")) else "regular" for path in paths}
        self.send(
            {"files": [{"path": path, "uploadMode": modes[path], "shouldIgnore": False} for path in paths]}
        )

    def batch(self):
        objects = json.loads(self.body)["objects"]
        for each in objects:
            each["actions"] = {"upload": {"href": f"{self.server.url}/large/{each['oid']}"}}
        self.send({"objects": objects})

    def store(self, oid):
        self.server.large_files[hashlib.sha256(self.body).hexdigest()] = self.body
        self.send({})

    def commit(self):
        files = self.repository.files
        for line in map(json.loads, self.body.splitlines()):
            match line["key"], line["value"]:
                case "file", {"path": path, "content": content}:
                    files[path] = base64.b64decode(content)
                case "lfsFile", {"path": path, "oid": oid}:
                    files[path] = self.server.large_files[oid]
                case "deletedFile", {"path": path}:
                    del files[path]
        self.repository.commits += 1
        sha = self.repository.sha
        self.send({"commitUrl": f"{self.server.url}/{self.id}/commit/{sha}", "commitOid": sha})

    def info(self):
        siblings = [{"rfilename": path} for path in self.repository.files]
        facts = {"id": self.id, "sha": self.repository.sha, "private": self.repository.private}
        self.send({**facts, "siblings": siblings})

    def tree(self):
        files = self.repository.files.items()
        self.send(
            [{"type": "file", "path": path, "size": len(data), "oid": _oid(data)} for path, data in files]
        )

    def resolve(self, path):
        if (data := self.repository.files.get(path)) is None:
            return self.refuse(404, "Entry not found", "EntryNotFound")
        return self.send(data, headers={"X-Repo-Commit": self.repository.sha, "ETag": f'"{_oid(data)}"'})

    def refuse(self, status, message, code=""):
        self.send({"error": message}, status, {"X-Error-Message": message, "X-Error-Code": code})

    def send(self, content, status=200, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, *_):
        pass


def _oid(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
