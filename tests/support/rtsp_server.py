"""GStreamer's RTSP server on the loopback address. With no arguments, this only imports.

    rtsp_server.py PORT FPS            a test pattern at /live
    rtsp_server.py PORT CLIP [COUNT]   an H.264 clip, looped, at /live and /live1 ... /liveCOUNT

A clip is sent as it is, so that serving it costs little. It must have no B-frames.
"""

import itertools
import sys

import gi

gi.require_versions({"Gst": "1.0", "GstRtspServer": "1.0"})
from gi.repository import GLib, Gst, GstRtspServer  # noqa: E402

H264 = "video/x-h264,stream-format=byte-stream,alignment=au"


def pattern(fps):
    factory = GstRtspServer.RTSPMediaFactory()
    factory.set_launch(
        "( videotestsrc is-live=true"
        f" ! video/x-raw,format=I420,width=320,height=240,framerate={fps}/1"
        " ! x264enc tune=zerolatency speed-preset=ultrafast key-int-max=15"
        " ! rtph264pay name=pay0 )"
    )
    return factory


def read_clip(path):
    """Each frame's buffer."""
    reader = Gst.parse_launch(
        f"filesrc name=file ! parsebin ! h264parse config-interval=-1 ! {H264}"
        " ! appsink name=frames sync=false"
    )
    reader.get_by_name("file").set_property("location", path)
    reader.set_state(Gst.State.PLAYING)
    sink, buffers = reader.get_by_name("frames"), []
    while sample := sink.emit("try-pull-sample", 20 * Gst.SECOND):
        buffers.append(sample.get_buffer().copy_deep())
    reader.set_state(Gst.State.NULL)
    return buffers


def looped(buffers):
    step = (buffers[-1].pts - buffers[0].pts) // (len(buffers) - 1)

    def configure(_, media):
        numbers = itertools.count()

        def push(source, _):
            number = next(numbers)
            original = buffers[number % len(buffers)]
            buffer = original.copy_region(Gst.BufferCopyFlags.MEMORY, 0, original.get_size())
            buffer.pts = buffer.dts = number * step
            buffer.duration = step
            source.emit("push-buffer", buffer)

        media.get_element().get_by_name("frames").connect("need-data", push)

    factory = GstRtspServer.RTSPMediaFactory()
    factory.set_launch(f"( appsrc name=frames format=time caps={H264} ! rtph264pay name=pay0 )")
    factory.connect("media-configure", configure)
    return factory


def main(port, source, count="0"):
    Gst.init(None)
    factory = pattern(source) if source.isdecimal() else looped(read_clip(source))
    server = GstRtspServer.RTSPServer(address="127.0.0.1", service=port)
    server.set_backlog(64)
    for suffix in ("", *range(1, int(count) + 1)):
        server.get_mount_points().add_factory(f"/live{suffix}", factory)
    server.attach(None)
    GLib.MainLoop().run()


if sys.argv[1:]:
    main(*sys.argv[1:])
