"""Every command, by its name."""

import typer

from delvekit.cli.commands import (
    booklet,
    build,
    check,
    explain,
    export,
    games,
    generate,
    icons,
    import_,
    new,
    play,
    print_,
    publish,
    schema,
    serve,
    sim,
    translate,
    tune,
)
from delvekit.cli.frame import Frame, options

app = typer.Typer(
    cls=Frame,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.callback()(options)

# One line a command, in the order of `--help`.
app.command("new")(new.new)
app.command("check")(check.check)
app.command("build")(build.build)
app.command("print")(print_.print_)
app.command("booklet")(booklet.booklet)
app.command("box")(booklet.box)
app.command("calibrate")(print_.calibrate)
app.add_typer(export.app, name="export")
app.command("translate")(translate.translate)
app.command("publish")(publish.publish)
app.command("runtime")(publish.runtime)
app.command("icons")(icons.icons)
app.command("play")(play.play)
app.command("sim")(sim.sim)
app.command("generate")(generate.generate)
app.command("tune")(tune.tune)
app.command("serve", cls=serve.Command)(serve.serve)
app.command("import")(import_.import_)
app.command("games")(games.games)
app.command("explain")(explain.explain)
app.command("schema")(schema.schema)
