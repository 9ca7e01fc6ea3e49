"""What cameras.py compares edgeear with. Each prints one line of JSON for each frame.

cameras_worker.py decoding URL...
cameras_worker.py MODEL URL...      under Ultralytics' own Python
"""

import json
import os
import sys
import tempfile
import threading
from pathlib import Path


def report(source):
    os.write(1, f"{json.dumps({'source': source})}\n".encode())


def decode(url):
    import av

    options = {"rtsp_transport": "tcp", "fpsprobesize": "6"}
    with av.open(url, container_options=options) as container:
        container.streams.video[0].codec_context.thread_count = 1
        for _ in container.decode(video=0):
            report(url)


def detect(model, urls):
    """Its own loader of many streams, with the buffer that keeps it from dropping frames early."""
    os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
    from ultralytics import YOLO

    with tempfile.TemporaryDirectory() as folder:
        (listed := Path(folder, "cameras.streams")).write_text("\n".join(urls))
        for result in YOLO(model, task="detect")(listed, stream=True, stream_buffer=True):
            report(result.path)


if __name__ == "__main__":
    what, *urls = sys.argv[1:]
    if what == "decoding":
        for url in urls:
            threading.Thread(target=decode, args=[url]).start()
    else:
        detect(what, urls)
