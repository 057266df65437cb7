"""PDFs that are being printed in the background, so that a page can show their progress."""

import secrets
import threading
from dataclasses import dataclass, field

from npcgen.app.exporting import Exporter
from npcgen.app.output import Output
from npcgen.errors import NpcgenError
from npcgen.model.document import Document

_JOBS_KEPT = 5


@dataclass
class Job:
    file_name: str
    done: int = 0
    total: int = 1
    pdf: bytes | None = None
    error: str = ""
    cancelled: threading.Event = field(default_factory=threading.Event)

    def run(self, document: Document, output: Output) -> None:
        try:
            self.pdf = Exporter(output, self._progress).render(document)
        except Exception as error:  # whatever it is, the page must not wait for ever
            self.error = str(error) if isinstance(error, NpcgenError) else f"npcgen has a bug: {error!r}"

    def _progress(self, done: int, total: int) -> None:
        self.done, self.total = done, max(total, 1)
        if self.cancelled.is_set():
            raise NpcgenError("Printing was stopped.")


class PrintJobs:
    def __init__(self) -> None:
        self._jobs: dict[str, tuple[Job, threading.Thread]] = {}
        self._lock = threading.Lock()

    def start(self, document: Document, output: Output, file_name: str) -> str:
        job, key = Job(file_name), secrets.token_hex(8)
        thread = threading.Thread(target=job.run, args=(document, output))
        with self._lock:
            self._jobs[key] = (job, thread)
            thread.start()
            for old in list(self._jobs)[:-_JOBS_KEPT]:
                self._jobs.pop(old)[0].cancelled.set()
        return key

    def get(self, key: str) -> Job | None:
        return self._jobs[key][0] if key in self._jobs else None

    def stop_all(self) -> None:
        for job, thread in list(self._jobs.values()):
            job.cancelled.set()
            thread.join()
