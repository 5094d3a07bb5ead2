extends: dungeons
