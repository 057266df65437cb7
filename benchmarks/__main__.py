"""`make bench`, or `python -m benchmarks NAME…` for some of them."""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import variety
from benchmarks.bestiary import monster
from benchmarks.measure import FLOOR, npcgen, ratio, report, run
from benchmarks.served import reroll_seconds
from npcgen import deal_npcs


def npcs(folder: Path) -> None:
    thousand, ten_thousand = (npcgen(f"npc -n {count} --seed bench -f json") for count in (1000, 10_000))
    report("one NPC as Markdown", ratio(npcgen("npc --seed bench"), times=15), 1.5, "floors")
    report("1,000 NPCs as JSON", ratio(thousand), 5, "floors")
    report("10,000 NPCs, against 1,000", ratio(ten_thousand, thousand, times=2), 11, "times")
    report("10,000 NPCs, memory", run(ten_thousand).megabytes, 300, "MB")


def sheets(folder: Path) -> None:
    html, pdf = folder / "cast.html", folder / "cast.pdf"
    run(npcgen("npc -n 100 --seed bench -o", html))
    weasyprint = [sys.executable, "-m", "weasyprint", str(html), str(pdf)]
    ours = npcgen("npc -n 100 --seed bench -o", pdf)
    report("100 sheets as PDF, against WeasyPrint's command", ratio(ours, weasyprint, times=2), 0.7, "times")
    report("1,000 sheets, largest process", run(npcgen("npc -n 1000 --seed bench -o", pdf)).megabytes, 400, "MB")


def conversion(folder: Path) -> None:
    bestiary = folder / "bestiary.json"
    bestiary.write_text(json.dumps([monster(number) for number in range(330)], indent=2))
    report("330 stat blocks from one JSON file", ratio(npcgen("convert -f json", bestiary)), 5, "floors")


def plots(folder: Path) -> None:
    report("a story with its cast, as Markdown", ratio(npcgen("plot --seed bench"), times=15), 2, "floors")
    # A cycle is 94 plots, and an epic 31.
    cycle, epic = (npcgen(f"plot --seed bench --rank {rank}") for rank in ("cycle", "epic"))
    report("a cycle, against an epic of a third its size", ratio(cycle, epic, times=3), 94 / 31, "times")


def yarn(folder: Path) -> None:
    report(
        "Yarn odds of six dice at twelve levels", ratio(npcgen("yarn odds d12,d10,d10,d8,d8,d6"), times=3), 15, "floors"
    )


def repeats(folder: Path) -> None:
    for genre in ("fantasy", "horror", "scifi", "modern"):
        two_dozen, hundred = (deal_npcs(count, seed="bench", genre=genre).npcs for count in (24, 100))
        runs = variety.separate_runs(genre)
        report(f"{genre}: repeats in a deal of 24", variety.as_read(two_dozen), 0, "%")
        report(f"{genre}: repeats in a deal of 100", variety.as_read(hundred), 2, "%")
        report(f"{genre}: first names repeated in 100", variety.repeated(npc.short_name for npc in hundred), 0, "%")
        report(f"{genre}: repeats across 100 runs", variety.as_read(runs), 12, "%")
        report(f"{genre}: the same, whatever fills the slots", variety.whatever_fills_the_slots(runs), 25, "%")
        report(f"{genre}: sentences that two stories share", variety.sentences_shared(genre), 5, "%")


def campaigns(folder: Path) -> None:
    small, large = (folder / str(count) for count in (300, 3000))
    name = deal_npcs(300, seed="bench", into=small).npcs[150].id
    deal_npcs(3000, seed="bench", into=large)
    for command, rest, budget in (("show", [name], 3), ("reroll", [name, "quote"], 3), ("list", [], 6)):
        in_small, in_large = (npcgen(command, campaign, *rest) for campaign in (small, large))
        report(f"{command}, in a campaign of 300", ratio(in_small, times=5), budget, "floors")
        report(f"{command}, in ten times as many", ratio(in_large, in_small, times=3), 11, "times")


def web(folder: Path) -> None:
    campaign = folder / "served"
    name = deal_npcs(30, seed="bench", into=campaign).npcs[0].id
    floor = min(run(FLOOR).seconds for _ in range(9))
    report("a reroll on the web page, over HTTP", reroll_seconds(campaign, name) / floor, 0.2, "floors")


BENCHMARKS = {bench.__name__: bench for bench in (npcs, plots, conversion, yarn, repeats, campaigns, web, sheets)}

with TemporaryDirectory() as scratch:
    os.environ["NPCGEN_CACHE"] = str(Path(scratch, "cache"))
    run([sys.executable, "-m", "compileall", "npcgen"])  # as an install would
    run(npcgen("npc"))
    print(f"The floor is {min(run(FLOOR).seconds for _ in range(5)):.3f} s, on {os.cpu_count()} cores.")
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name](Path(scratch))
