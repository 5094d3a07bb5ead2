game: lords
id: lords
name: Planning Permission
version: "1"
