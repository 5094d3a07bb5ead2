game: fighter
id: fighter
name: Health and Safety
version: "1"
