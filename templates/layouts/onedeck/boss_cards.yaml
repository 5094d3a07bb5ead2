extends: bosses
