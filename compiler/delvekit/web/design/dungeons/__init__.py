"""The dungeon builder's addresses."""

from delvekit.web.design.dungeons import builder, listing, measures
from delvekit.web.pages import Page

PAGES = [
    Page("GET", "/arrange", listing.overview),
    Page("POST", "/arrange", listing.begin),
    Page("GET", "/arrange/rates", listing.rates),
    Page("GET", "/arrange/piece", listing.of_piece),
    Page("GET", "/arrange/dungeons/{id}", builder.page),
    Page("POST", "/arrange/dungeons/{id}", builder.act),
    Page("GET", "/arrange/dungeons/{id}/pick", builder.picker),
    Page("GET", "/arrange/dungeons/{id}/figures", measures.fragment),
    Page("POST", "/arrange/dungeons/{id}/tune", builder.tune),
]
