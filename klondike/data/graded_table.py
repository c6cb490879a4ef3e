"""Written by `python -m tools.content.grade_deals`. A letter a deal: easy, medium, hard or "."."""

FIRST_DEAL = 20001
GRADED = {
    "10y": (
        "mhmhmmmm.emmmeeeme.mmmememhm.eeehm.hmmeehemeeee.mmememhmmmhmmhmm.eeemhmhmm...mmmmemeehmm"
        "eee.mm.mhhmmh.m.mehmmmmmmemmemmmme.mmmemhm.mhe.h..hhe.mhm.mmmh.memme.hmhmemhe.mmmmemme.m"
        "emmeemmemhme...emhm.meemm.memmmmemm.mem.eememmm.emmmmmehehmmmeemehmm..mmm.eme.meeeee.mme"
        "hm.eheeemmehe.hm.mm..mmmmhmememe.eeeehmehheem..e.mmmmmme.emmhmeem.m.mmmemeee..mmm.eeee.e"
        "mehmmmhmmmmmemeheee.m.memmmmemmmmhmeeeehmemmmme.hmhmmmeh.em.mme.eemhm..mmmhehemememhmhm."
        "m.mmmhmhmmemmhe.mmmhme.memememmmmmmeeem.meememhmmmehhheeememmmeehmmmememmmmm.heehe.m.m.e"
    ),
    "10n": (
        "mhmhmmmm.emhmeeeme.mmmememhm.eeehm.hmmeehemeeee.mmememhmmmhmmhmm.eeemhmhmm...mmmmemeehmm"
        "eee.mm.mhhmmh.m.me.mmmmmmemmemmmme.mmmemhm.mhe.h..hhe.mhm.mhmhmmemme.hmhmehhe.mmmmemme.m"
    ),
    "11y": (
        "m...h.......m.he.......he.................h..e.........h.......m...................h...."
        ".....................h.......h......h........h..........................mm.........m...."
    ),
    "11y$": (
        "m...h.......h.he.......he.................h..e.........h.......m...................h...."
        ".....................h.......h......h........h..........................mm.........m...."
    ),
    "11n": (
        "m...h.......m..e.......he.................h..e.........h.......m...................h...."
        ".....................h......hh......h........h..........................mm.........m...."
    ),
    "11n$": (
        "m...h.......h..e.......he.................h..e.........h.......m...................h...."
        ".....................h......hh......h........h..........................mm.........m...."
    ),
    "13y": (
        "mh.h.mmm.eh.meeeme..mmemem...eee.m..mmee.eheeee.mmemeh.h.m.mm..m.eeeh....mh..mmmmehee..m"
        "mee.m..h.hmmh.m..e..mmmhmeh.em.mhe.mmhehhm.mme....hhe.hhm.m.m..memmm..m.meh.h.h..memhe.m"
    ),
    "13y$": (
        "mh.h.hmm.eh.meeeme..mmemem...eee.m..mmee.eheeee.mhemem.h.m.mm..m.eeeh....hh..mmmmemee..m"
        "mee.m..m.hmmh.m..e..mmmmmem.em.mhe.mmhehhm.mme....hhe.hhm.m.h..memmm..m.meh.m.h..memhe.m"
    ),
    "13n": (
        "mh.h.mmm.eh.meeeme..mmemem...ee..m..mm.e.eheeee.mmemeh.h.m.mm..m.eeehh...mh..mmmme.ee..m"
        "mee.m..h..mm..m..e..mmmhmeh.em..he.mmhehhm.mme....hhe.hhm.m.m..memmm..m.me..h.h..m.mhe.m"
    ),
    "13n$": (
        "mh.h.hmm.eh.meeeme..mmemem...ee..m..mm.e.eheeee.mhemem.h.m.mm..m.eeehh...hh..mmmme.ee..m"
        "mee.m..m..mm..m..e..mmmmmem.em..he.mmhehhm.mme....hhe.hhm.m.h..memmm..m.me..h.h..m.mhe.m"
    ),
    "30y": (
        "mhhhmmmh.mhmmmmeee.mm.h.mm...mem.m.hmmhmmemmmmh..hmmmh.m.h.mmhmm.mmmmmhhm.h..mm.hmmmh.mm"
        "mmh..m.m..mm..m.mememmmmmmm.mmhmmm.mmhehhm.hmh..h.hhm.ehm.mmm..m.e.h.hhhme.hh.hhehmmm..m"
        "hmmhmhmhm.mm...meh..mmmmh.mmmmmmhhm.hem.memmmme.em.hmmmmhhm.mhm.e.mm..mh..hmh.hmemhm.mm."
        ".h.m.eh.mmm.e..m.hh.m.mmm.mm.mmm.mem..hmh.ee...m.hm.m.mm.h.mhhmmm.m.hmhme..m.h.hm.e.hm.."
        "he..memh.mhmhhmhmmh.m.mh.mhhem..memmm.m.mmmh.m...mhmh..h.mm.m.hmmmhhh.m..hhe.m..mh.mhhm."
        "m.mmm.m.mmmm.mm.mmmhmmmhmhhm..hhme.mmmh..mmm.mhmmhh...mmmmem..mhmmhhemmmm.mm..mmhm.m.h.m"
    ),
    "30n": (
        "mhhhmmmh.mhhmmmeee.mm.h.mm...mem.m.hmmhmmemmmmh..hmmmh.m.h.m.hmm.mmmmmhhm.h..mm.hmmhh.mm"
        "mmh..m.m..mm..m.mememmmmmmm.mmhmmm.mmhehhm.hhh..h.hhm.ehm.mmm..m.e.h.hhhme.hh.hhehmmm..m"
    ),
    "31y": (
        "........................................................................................"
        "........................................................................................"
    ),
    "31y$": (
        "........................................................................................"
        "........................................................................................"
    ),
    "31n": (
        "........................................................................................"
        "........................................................................................"
    ),
    "31n$": (
        "........................................................................................"
        "........................................................................................"
    ),
    "33y": (
        ".........mm.h..h.e......mh...........h.....hm.......h..h...........................h...."
        "h.............h.....mm......m.......m.m.................h......m........me.........mh..."
    ),
    "33y$": (
        ".........mm.m..h.e......mm...........h.....mh.......m..h...........................h...."
        "h.............m.....mm......h.......m.h.................h......m........me.........mh..."
    ),
    "33n": (
        ".........mm.h..h.e.......h...........h....mh.m......h..h................................"
        "h.............h.....mm......m.......m.h.................h......m........me.........mh..."
    ),
    "33n$": (
        ".........mm.m..h.e.......m...........h....mm.m......m..h................................"
        "h.............m.....mm......h.......m.h.................h......m........me.........mh..."
    ),
}
