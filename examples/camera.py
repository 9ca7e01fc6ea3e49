"""Report each ear that a camera sees, once: python camera.py [CAMERA, URL or VIDEO]"""

import logging
import signal
import sys
from contextlib import closing

from edgeear_runtime import Pipeline

logging.basicConfig(level=logging.INFO)
signal.signal(signal.SIGTERM, lambda *_: sys.exit())
source = sys.argv[1] if len(sys.argv) > 1 else 0
newest = 0  # track ids only ever rise

with Pipeline.load() as pipeline, closing(pipeline.stream(source)) as results:
    for result in results:
        for ear in result.ears:
            if ear.track and ear.track > newest:
                newest = ear.track
                print(f"ear {ear.track}: {ear.gender or 'unsure'} at {ear.box}", flush=True)
