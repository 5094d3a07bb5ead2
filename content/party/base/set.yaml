game: party
id: party
name: Last Orders
version: "1"
