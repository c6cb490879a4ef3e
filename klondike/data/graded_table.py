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
        "h...........h..e.......he.................h..e.........h.......m...................h...."
        ".....................h.......h......h........h..........................hh.........h...."
    ),
    "11n": (
        "h...........h..e.......he.................h..e.........h.......m...................h...."
        ".............................h......h........h..........................hh.........h...."
    ),
    "13y": (
        "mhmm.hhm.ehhheeeme..mmemeh...eee.m..mmee.e.eeee.mmemem.h.m.mm..m.eeeh....hh..mmmmemee..h"
        "mee.m..m..mm..m..e..mmmhmem.e..hhe.mmhemhm.hhe....hhe..hh.m.m..memhm.hm.me..h.m..memhe.m"
    ),
    "13n": (
        "mhmm.hhm.ehhheeehe..mmemeh...ee..m..mmee.eheeee.mmemem.h.m.mm..m.eeeh....hh..mmmme.ee..h"
        "mee.m..m..mm..m..e..mmmhmem.e..hhe.mmhemhm.hhe....hhe..hh.m.m..memhm..m.me..h.m..memhe.m"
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
    "31n": (
        "........................................................................................"
        "........................................................................................"
    ),
    "33y": (
        "...h.....mh.hh.h.e......h......m.....h....hhhh.........h...........................h...."
        "..............m..m..hhh.....h.........h.................h......m.........e........hmh..h"
    ),
    "33n": (
        "...h.....mh.h..h.e...........h.m.....h....hh...........h................................"
        ".......h......m..m..hhh.....h.......m.h.................h................e.........mh..h"
    ),
}
