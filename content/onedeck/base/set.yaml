game: onedeck
id: onedeck
name: Mind the Stairs
version: "1"
