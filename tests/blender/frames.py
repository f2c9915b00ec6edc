"""Imports a glb into Blender, and compares frames with those that `examples/model_frames.rs` has drawn beside it.
Then it exports the scene again, to see whether the recipe comes through.

    python frames.py FILE.glb POSE@SECONDS...
"""

import sys
from math import pi
from pathlib import Path

import bpy
import numpy as np

PAPER = np.array([0xE9, 0xE4, 0xD4]) / 255
LEAST_OVERLAP = 0.97
# Blender smooths edges in linear light, which makes thin lines lighter.
MOST_ERROR = 9


def pixels(path: Path) -> np.ndarray:
    return np.array(bpy.data.images.load(str(path)).pixels[:]).reshape(-1, 4)


def on_paper(picture: np.ndarray) -> np.ndarray:
    return picture[:, :3] * picture[:, 3:] + PAPER * (1 - picture[:, 3:])


def set_up(glb: Path) -> bpy.types.Scene:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = 100
    bpy.ops.import_scene.gltf(filepath=str(glb))
    bpy.ops.object.camera_add(location=(0, -5, 1), rotation=(pi / 2, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = 3
    scene.render.resolution_x = scene.render.resolution_y = 3 * scene["pixelsPerUnit"]
    scene.render.film_transparent = True
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Standard"
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 32
    scene.cycles.use_denoising = False
    scene.cycles.pixel_filter_type = "BOX"
    scene.cycles.transparent_max_bounces = 128
    return scene


def main(glb: Path, moments: list[str]) -> bool:
    scene = set_up(glb)
    armature = next(each for each in scene.objects if each.type == "ARMATURE")
    passed = True
    for moment in moments:
        pose, seconds = moment.split("@")
        armature.animation_data.action = bpy.data.actions[pose]
        armature.animation_data.action_slot = bpy.data.actions[pose].slots[0]
        scene.frame_set(round(float(seconds) * scene.render.fps))
        drawn = glb.with_suffix(f".{moment}.blender.png")
        scene.render.filepath = str(drawn)
        bpy.ops.render.render(write_still=True)
        ours, theirs = pixels(glb.with_suffix(f".{moment}.png")), pixels(drawn)
        either = (ours[:, 3] > 0.5) | (theirs[:, 3] > 0.5)
        overlap = ((ours[:, 3] > 0.5) & (theirs[:, 3] > 0.5)).sum() / either.sum()
        error = 255 * np.abs(on_paper(ours) - on_paper(theirs))[either].mean()
        print(f"{glb.stem} {moment}: overlap {overlap:.1%}, error {error:.1f}", file=sys.stderr)
        passed &= overlap >= LEAST_OVERLAP and error < MOST_ERROR
    bpy.ops.export_scene.gltf(filepath=str(glb.with_suffix(".again.glb")), export_extras=True, export_animations=False)
    return passed


sys.exit(not main(Path(sys.argv[1]), sys.argv[2:]))
