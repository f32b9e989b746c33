"""The tables of English phrases. language.py explains their notation."""

from submitkit.draft.spec import DIGITS
from submitkit.statement.language import HUGE, LOWER, Language, pattern, patterns, table

TEXT = (
    r"(?:(?:the|all|each|every|these|given|both|input|of) )*(?:strings?|words?|lines?|names?"
    r"|arrays?)?"
)
LETTERS = (
    r"(?:(?:English|Latin|alphabetic(?:al)?) )?(?:alphabet )?(?:letters?|characters?|alphabets?"
    r"|symbols?)"
)
CASE = r"[- ]?case"
NOT = r"(?:(?:do|does|will|can|should|must|is|are) ?)?(?:not|n['’]t|no|never|won['’]t)"
CASES = r"(?:test ?cases?|tests?|cases|queries|inputs?|sets|files?|data)"
THINGS = (
    r"(?:(?:space|single|distinct|different|positive|non-negative|pairwise|separated|more|next|"
    r"following|lowercase|uppercase|Latin|English|binary|unique|non-empty)[- ])*"
)

COUNTING = r"(?:(?<=contains )|(?<=containing )|(?<=of )|(?<=are )|(?<=next ))"
NUMBERS = "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"

SHAPES = table(
    (r"(?=number of (?:the )?(?:(?:test ?)?cases|tests|(?:input|data|problem) ?sets)\b)",
     "cases"),
    (r"^(?:The )?(?:end of (?:the )?(?:input|data)"
     r"|(?:last|final) (?:line|(?:test ?)?case|data ?set)"
     r"|(?:input|file)[a-z ]* (?:ends|terminate[sd]|is ended))\b(?![^.]*[<>]).*"
     r"(?:⟦-?[01]\b|‹|zero).*|^.*(?:ends|ending|terminated) (?:with|by) a (?:single )?line\b.*",
     "until"),
    (r"(?=end[- ]of[- ](?:the )?(?:file|input)|\bEOF\b|(?:several|multiple|series of|one or more"
     r"|number of) (?:lines|test|cases|data))", "open"),
    (r"(?=lines? of text|multiple words|\bsentence|(?:and|or|,) spaces)", "text"),
)  # fmt: skip

NOUNS = table(
    (r"\b([0-9]+)⟧ ?(?:['’]?s\b|-?(?:st|nd|rd|th)\b)?", "{0}⟧ "),
    (r" +(?=[,.)-])| (?= )", ""),
    (r"(?<=\d)⟧ ⟦(?=\d{3}(?!\d))", ""),
    (r"# is (?:⟦-1⟧ or (?:an integer )?between ⟦1⟧ and #"
     r"|between ⟦1⟧ and #(?: \(inclusive\))? or ⟦-1⟧)", "⟦{0} != 0⟧, ⟦-1 <= {0} <= {1}{2}⟧"),
    (r"\b01-?(?:sequence|string)s?", "binary string"),
    (r"(?:a )?(?<!of )length[- ]# (\w+)", "{1} of length {0}"),
    (r"#[- ](?:character|letter) string", "string of length {0}"),
    (rf"(?:the )?(?:total|sum of(?: the)?|summary|combined) lengths? of {TEXT} ?@",
     "⟦sum(len({0}))⟧"),
    (rf"(?:the )?(?:total|sum of(?: the)?|summary|combined) lengths?(?: of {TEXT})?",
     "⟦sum(len(IT))⟧ "),
    (r"(?:the )?(?:(?:total )?sums?|total (?:value|number)) "
     r"(?:(?:the|all|values?|of|string lengths) )*@(?: values)?", "⟦sum({0})⟧"),
    (rf"(?:the )?lengths? of {TEXT} ?@(?= (?:is|are|does|do|equals|will|\(|⟦|<))", "⟦len({0})⟧"),
    (r"(?:the )?number of (?:characters|letters) in (?:the|each) (?:string|word)\b", "⟦len(IT)⟧"),
    *((rf"\b{word}(?= {THINGS}(?:{LETTERS}|digits))"
       rf"|{COUNTING}{word}(?= {THINGS}(?:integers|lines))", f"⟦{number}⟧")
      for number, word in enumerate(NUMBERS, 2)),
    (r"\b(?:Let|Denote by) # (?:be )?(⟦sum[^⟧]*⟧)", "⟦{0} = {1}⟧"),
    (r"\band # be (⟦sum[^⟧]*⟧)", "and ⟦{0} = {1}⟧"),
    (r"#(?:,| and) #[a-z ]+(?:not exceed|at most) # and #,? respectively",
     "⟦{0} <= {2}⟧, ⟦{1} <= {3}⟧"),
    (r"\b(?:all|every|each)(?: (?:the|of|given|input))* (?:numbers|values|inputs?|integers|value)"
     r"(?: (?:given )?in(?: the)? input)(?! of| ⟦)", "⟦ALL⟧"),
    (r"⟦([^⟧=]*[^⟧=<>!]) ?= ?⟧ ?(?=‹)", "⟦{0}⟧ is "),
    (r"⟦([^⟧=]*[^⟧=<>!]) ?= ?(-?\d+)⟧ or (?:⟦\1 ?= ?|⟦(?=-?\d+⟧))", "⟦{0}⟧ is ⟦{1}⟧ or ⟦"),
    (r"⟦(\S+) ?= ?-1⟧ or ⟦1 ?<= ?\1 ?(<=[^⟧]*)⟧|⟦1 ?<= ?(\S+) ?(<=[^⟧]*)⟧ or ⟦\3 ?= ?- ?1⟧",
     "⟦{0}{2} != 0⟧, ⟦-1 <= {0}{2} {1}{3}⟧"),
    (r"# and # are (?:coprime|relatively prime)", "⟦gcd({0}, {1}) = 1⟧"),
    (r"⟦(\S+) ?!= ?(\S+)⟧ (?:and/)?or ⟦(\S+) ?!= ?(\S+)⟧", "⟦({0}, {2}) != ({1}, {3})⟧"),
)  # fmt: skip

PHRASES = table(
    (r"(?:there (?:is|will be|exists) )?at least one (?:query|operation)"
     r"(?: is| has| will be)?(?: of)?(?: the)? (?:type [⟦‹](\w)[⟧›]|(first|second|third) type)",
     "asked"),
    (r"\b(?:may|can|could) (?:be|contain|have) [\w -]*\bloops\b[\w -]*"
     r"|\bloops [\w -]*(?:allowed|possible)", "loops"),
    # These phrases claim nothing.
    (r"^(?:Please,? do not|It is (?:preferred|recommended|possible that)|In hacks|See Sample"
     r"|Print\b).*", ""),
    (rf"\b(?:over|across|for|in|among|on|of|within) (?:\w+ |⟦\w⟧ ){{0,4}}?{CASES}(?: ?cases"
     r"| file)?\b", ""),
    (r"\b(?:numbered|indexed|enumerated|labell?ed|numerated)\b[\w ,]*?⟦[^⟧]*⟧"
     r"(?: (?:to|through) ⟦[^⟧]*⟧)?", ""),
    (r"(?:⟦[^⟧]*⟧|\(⟦[^⟧]*⟧\)) ?-? ?(?:th|st|nd|rd|indexed|based|indexation|bit)\b", ""),
    (r"\b(?:if|when|for) ⟦[^⟧]*[<>=][^⟧]*⟧|^For (?:each|all|every) ⟦[ij]⟧,", ""),
    (r"\btypes?[- ](?:[⟦‹]\d[⟧›](?:,? (?:and|or) |, )?)+|\b(?:format|form) ‹[^›]*›(?: or ‹[^›]*›)?",
     ""),
    (r"(?:where )?# (?:denotes|is|represents) the length of (?:the )?(?:string )?#", ""),
    (r"\b(?:not necessarily|possibly|may (?:not )?(?:be|contain|have)"
     r"|can (?:be|become|contain|have|differ)|could be|it is allowed|it.s allowed|not guaranteed"
     r"|might be)\b[\w ,-]*", ""),
    (r"\b(?:the )?(?:first|second|third|fourth|last|only|single|next|same|one) (?:\w+ )?(?:line"
     r"|row)s?\b", ""),
    (r"^(?!.*\b(?:only|not)\b)[\w ]*\b(?:may|can|could) (?:coincide|intersect|overlap|repeat"
     r"|(?:be|have) (?:the )?(?:same|equal))[\w ]*", ""),
    (r"(?<=case )(?:begins|starts) with|^.* is not bounded", ""),
    (r"\bmultiple test ?cases|following (?:\w+ )?formats?|\bwithout (?:the )?(?:quotes|spaces)"
     r"|\bnot separated|\bno spaces", ""),
    (r"\b(?:without|(?:not|n't) \w+|no)(?: any| extra)* leading zero(?:e?s)?", "unpadded IT"),
    (r"\bin (?:the )?order (?:they|in which|of the input|from)"
     r"|\bin (?:any|this|that|(?:an )?arbitrary|the following) order"
     r"|\bin order (?:to|of (?:their )?appearance)|\bfirst and (?:the )?only"
     r"|\bin the (?:same )?order\b(?! of)"
     r"|\bthere (?:is|are) no (?:\w+ )?(?:limit|constraint|bound).*", ""),
    HUGE,
    (r"\b(?:each|every) (?:integer|number) (?:from|between) ⟦1⟧ (?:to|and) # (?:appears|occurs)"
     r"(?: in (?:\w+ \w+|⟦\w⟧))? exactly once", "permutation IT"),
    # Lengths and ranges.
    (r"\blengths? (?:\w+ ){0,4}?(?:between|from) # (?:and|to) #", "{0} <= len(IT) <= {1}"),
    (r"\blengths? (?:\w+ ){0,2}?at least # and at most #", "{0} <= len(IT) <= {1}"),
    (rf"\blengths? (?:\w+ ){{0,4}}?(?:at most|up to"
     rf"|{NOT} (?:exceed(?:s|ing)?|(?:more|greater|longer|bigger) than)) #", "len(IT) <= {0}"),
    (r"\blengths? (?:\w+ ){0,4}?at least #", "len(IT) >= {0}"),
    (r"\b(?:equal|the same) lengths?", "alike IT"),
    (r"(?<=\)⟧ )are equal\b", "alike IT"),
    (r"(?:\bequals?(?: to)?|(?<=\)⟧ )(?:is|are)(?: both| exactly)?) #(?! or)", "IT = {0}"),
    (r"\b(?:length|size) (?:of |is |exactly |equal to )*#", "len(IT) = {0}"),
    (rf"(?:between|from) # (?:and|to) #(?= {THINGS}{LETTERS}| digits)", "{0} <= len(IT) <= {1}"),
    (rf"(?:at most|up to|{NOT} (?:more|longer) than) #(?= {THINGS}{LETTERS}| digits)",
     "len(IT) <= {0}"),
    (rf"at least #(?= {THINGS}{LETTERS}| digits)", "len(IT) >= {0}"),
    (rf"(?:exactly )?#(?= {THINGS}(?:{LETTERS}|digits(?! ⟦\w⟧,)))(?: characters long)?",
     "len(IT) = {0}"),
    (r"\bpermutations?(?: of (?:the )?(?:(?:integers|numbers) )?(?:[({]?⟦[^⟧]*⟧[)}]?(?! (?:in|el))"
     r"|from # to #))?", "permutation IT"),
    (r"(?:from )?[‹⟦](\w)[›⟧] ?(?:through|to|-|, …,?(?: or| and)?) ?‹(\w)›", "span"),
    (r"(?<=digits )(?:from|between) [‹⟦](\d)[›⟧] (?:through|to|and) [‹⟦](\d)[›⟧]", "span"),
    (r"(?:between|from|in(?: the)? range(?: from)?) # (?:and|to|through) #(?!-)",
     "{0} <= IT <= {1}"),
    (rf"{NOT} (?:exceed(?:s|ing)?|(?:greater|more|larger) than) #"
     r"(?: (?:by|in)(?: their| its)? absolute values?)", "abs(IT) <= {0}"),
    (r"(?:at most|up to|less than or equal to"
     rf"|{NOT} (?:exceed(?:s|ing)?|(?:be )?(?:greater|more|larger|bigger) than)) #", "IT <= {0}"),
    (rf"(?:at least|greater than or equal to|{NOT} (?:less|smaller) than) #", "IT >= {0}"),
    (r"\b(?:less|smaller) than #", "IT < {0}"),
    (r"\b(?:greater|larger) than #", "IT > {0}"),
    (r"(?:range|interval|segment) \[?⟦\[?([^⟧,]*)(?:⟧, ⟦|[,;])([^⟧,\]]*)\]?⟧\]?",
     "{0} <= IT <= {1}"),
    (r"\b(?:is|are)(?: an?)? prime\b|\bprime(?= (?:integer|number)s? ⟦)", "prime(IT) = 1"),
    (r"\bnon-?negative\b", "IT >= 0"),
    (r"\bpositive\b", "IT >= 1"),
    (r"\bnon-?empty\b", "len(IT) >= 1"),
    (r"\b(?:is|are)(?: an?| always)? even\b|\beven(?= (?:integer|number)\b)", "IT % 2 = 0"),
    (r"\b(?:is|are)(?: an?| always)? odd\b|\bodd(?= (?:integer|number)\b)", "IT % 2 = 1"),
    (r"\b(?:multiple of|divisible by) #", "IT % {0} = 0"),
    (rf"(?:exactly )?#(?= {THINGS}(?:lines|rows|integers?|numbers?|strings|words|elements|pairs"
     r"|test|queries|edges|values|digits)\b)", "count"),
    # Graphs and lists.
    (r"\b(?:is|are|forms?|represents?|describes?|denotes?|make|constitutes?"
     r"|defines?) an? (?:\w+ ){0,2}tree\b", "tree"),
    (r"\bsimple\b", "simple"),
    (r"(?<!is )(?<!are )(?<!be )\bconnected(?= (?:\w+ ){0,2}graph)"
     r"|\b(?:is|to be|and|simple,?) connected\b(?! (?:to|with|by))", "connected"),
    (r"\b(?:possible to|can) (?:travel|get|reach|go|move)\b.*\b(?:any|every|each|all)\b.*\b(?:any"
     r"|every|each|other|two|pair)\b.*", "connected"),
    (r"\b(?:any|every|each) \w+ (?:can be reached|is reachable) from (?:any|every|each)\b.*"
     r"|\bthere (?:is|exists) a (?:path|way) between (?:any|every|each) (?:two|pair of) \w+",
     "connected"),
    (rf"(?:{NOT}|without|neither)(?: (?:contain|have|has|any))* (?:self[- ]?)?loops?,? (?:or|and"
     r"|nor)(?: no)? (?:multi\w*|parallel|duplicate|double)[- ]?\w*", "simple"),
    (rf"(?:{NOT}|without|neither)(?: (?:contain|have|has|any))* (?:multi\w*|parallel|duplicate"
     r"|double)[- ]?(?:edges|roads)(?:,? (?:or|and|nor)(?: no)? (?:self[- ]?)?loops)?", "simple"),
    (r"(?:\b(?:each|every|any) (?:pair|two) [\w ]*)?\b(?:at most|no more than) one (?:\w+ )?(?:edge"
     r"|road|bridge)\b[\w ]*|\bno (?:edge|road) (?:appears|is given) (?:twice|more than once)"
     r"|\bno two \w+ connect the same pair of \w+",
     "simple"),
    (r"\bno (?:\w+ )?(?:connects|leads|goes) [\w ]*to itself"
     r"|\bconnects? two (?:different|distinct) \w+", "loopless"),
    (rf"(?:{NOT}|without)(?: (?:contain|have|has|any))* (?:self[- ]?)?loops?", "loopless"),
    (r"\b(?:pairs|points|cells)(?: in the input)?(?: are| will be)(?: all| pairwise)*"
     r" (?:distinct|different|unique)\b"
     r"|\bno two (?:\w+ )?points (?:coincide|are the same)", "distinct-rows IT"),
    (r"\bno two (?:\w+ ){1,4}(?:at|in|on|occupy|share) the same "
     r"(?:point|place|position|cell|square)", "distinct IT"),
    (r"\b(?:(?:are|is)(?: all| pairwise| mutually)* (?:distinct|different|unique))\b(?! from)",
     "distinct IT"),
    (r"\b(?:distinct|different|unique)"
     r"(?= (?:[\w·]+[- ]){0,2}(?:integers|numbers|strings|elements)\b)", "distinct IT"),
    (r"\b(?:sorted )?in (?:the )?(?:strictly )?(?:increasing|ascending) order"
     r"|\bstrictly increasing", "increasing IT"),
    (r"\b(?:sorted )?in (?:the )?non-?(?:decreasing|descending) order", "rising IT"),
    # Letters.
    (r"exactly (?:one|⟦1⟧)(?: occurrence| character| letter| cell)?(?: each)?(?: of)? ‹(.)›"
     r"(?:,? and(?: exactly)?(?: one)? ‹(.)›)?", "once"),
    (r"at least one(?: occurrence| character| letter"
     r"| cell)?(?: of)? ‹(.)›(?:,? and(?: at least)? one ‹(.)›)?", "present"),
    (r"\bone ‹(.)›", "once"),
    (r"(?<=contains )(?:all|each|both)(?: of)? ‹(.)›(?:, ‹(.)›)*,? and ‹(.)›", "present"),
    (r"‹(.)›(?: and ‹(.)›)? (?:each )?(?:occurs?|appears?) exactly once", "once"),
    (rf"\b(?:lower{CASE}|lower|small) (?:and|or|and/or) (?:upper{CASE}|capital)(?: {LETTERS})?"
     rf"|\b(?:upper{CASE}|upper|capital) (?:and|or|and/or) (?:lower{CASE}|small)(?: {LETTERS})?",
     f"letters {LOWER}{LOWER.upper()}"),
    (rf"\b(?:lower{CASE}|small(?= {LETTERS}))(?: {LETTERS})?", f"letters {LOWER}"),
    (rf"\b(?:upper{CASE}|capital(?= {LETTERS}))(?: {LETTERS})?", f"letters {LOWER.upper()}"),
    (r"\bbinary(?= string)|\bzero(?:e?s)? (?:and|or) ones?\b", "letters 01"),
    (r"(?:⟦-?\d+⟧, )*⟦-?\d+⟧,? or ⟦-?\d+⟧|⟦\d⟧ ?(?=[(]|(?:denotes|means|for|if|corresponds) )"
     r"|(?:(?<=consisting of )|(?<=consists of )|(?<=only )|(?<=characters )"
     r"|(?<=digits ))(?:⟦\d⟧, )*⟦\d⟧,? and ⟦\d⟧", "among"),
    (r"(?<=of )(?:decimal )?digits\b(?! [‹·]| from)|(?<=and )digits\b(?! [‹·])",
     f"letters {DIGITS}"),
    (r"‹[^›]*›", "among"),
)  # fmt: skip

FILLER = """
    a all alphabet alphabets also an and any are as at be both by case cases character characters
    composed consist consisting consists constraint constraints contain contains digit digits each
    edges either element elements english every following for format from given graph guaranteed has
    have here holds in inclusive input inputs integer integers integral is it its kind latin letter
    letters line lines made number numbers of on one only operation operations or other pair pairs
    queries query respectively s satisfies satisfy satisfying sequence sequences single standard
    string strings such test that the then them these they third second first this type up value
    values where which whose with words denotes represents describes form formats forms follows
    follow two three below is th additionally furthermore moreover note there array arrays indeed
    will always numbers well than except those graphs vertices roads directed grid rows columns
    coordinates to again similarly list set edge data sets undirected numerical
"""

# A meaning goes on to the next comma or the like, and past it only to another meaning.
PHRASE = r"(?:(?!\b(?:they|such that|so that|which (?:are|form|make))\b)[^,;:()—–])*"
MEANS = (
    r"(?:denot|represent|describ|indicat|defin|specif|characteriz|show)\w*|means?|meaning"
    r"|stands? for|correspond(?:s|ing)? to|determines?|gives?(?= the)"
)
THING = r"(?:the|an?|its|his|her|their|numbers? of)\b"
HARMLESS = patterns(
    # These say what a value means.
    rf"(?:[—–]|(?<![a-z])--?(?![a-z])| -){PHRASE}",
    rf"(?:\b(?:which|that) )?\b(?:{MEANS})\b{PHRASE}",
    r"(?:⟦⟧|· \w+) (?:is|are|equals)(?: equal to)? the (?:\w+ ){1,3}(?:of|in|on|at|for)\b" + PHRASE,
    rf"(?<=[,:(]) ?(?:and )?{THING}(?:(?!\b(?:is|are|equals?|be|being)\b)[^,;:()—–])*",
    rf"^If (?:the )?[⟦·].*|\b(?:if|otherwise)\b[^,;]*|\(for \w+\)|\bi\. ?e\."
    rf"|\bconnected by{PHRASE}",
    r"(?<=⟧\)[,:] )\w+ of (?:the )?\w+\.?$",
    # These introduce a value.
    r"(?:\b(?:their|its) )?\bdescriptions?(?: of(?: the)? \w+)?|\bone \w+ per\b",
    r"(?:(?<=·)|(?<=lines)) (?:each )?contains? (?:the |an? )?\w+(?=[.:]| ⟦| ·)",
    r"\b(?:single-)?(?:white)?space[d-]?(?: ?separated)?\b|\b(?:separated?|divided)\b",
    rf"\b(?:{'|'.join(NUMBERS)}|fourth|fifth|sixth|last(?= ·)|next|subsequent|another|more|per"
    r"|you|containing|several|some|just|followed|file|provided|matrix|table|row|column|points?"
    r"|correspondingly|accordingly|inclusively|written|comes?|finally|after|spaces|natural"
    r"|additional|pairwise|symbols?|indices|vertex|tests|conditions|(?:each|the|a) road"
    r"|itself|word|formed|are integers?)\b",
)

ENGLISH = Language(
    shapes=SHAPES,
    nouns=NOUNS,
    phrases=PHRASES,
    introduces=pattern(
        r"^(?!It is guaranteed|It's|All |The sum"
        r"|Note)(?=.*\b(?:lines?|input|follows?|given|rows?|test ?cases?)\b)"
        r"|^Each \w+ (?:is|contains|consists)|^The ⟦\w⟧-th"
    ),
    next_line=pattern(
        r"\b(?:first|second|third|fourth|fifth|next|following|last|final|only|single|subsequent)\b"
        r"(?: (?:input|⟦[^⟧]*⟧))? (?:lines?|rows?|one)\b|lines follow|\bthen\b"
    ),
    value=pattern(
        r"\b(?:integer|number|string|word|character|symbol|letter|digit|value|sequence)s?\b"
    ),
    remark=pattern(
        r"[—–]| - | --|\b(?:denoting|representing|describing|meaning|indicating|where|which)\b"
    ),
    explanation=pattern(
        r"^(?![^—–]*(?:_[{]?[ij]|…|lines|(?<!⟦\d)⟧ (?:\w+[- ])*(?:integers|numbers|characters)"
        r"|string))[^—–]*?[<>=][^⟧]*⟧\)?"
        r"(?=[ ,:]*(?:[—–:-]|the |denoting|represent|which|meaning"
        r"|indicating)(?!.*(?:guarantee|[<>;]|prime|\bis (?:even|odd))))"
    ),
    before_name=pattern(
        r"[ ·]*(?:(?:space-separated|integers?|numbers?|arrays?|sequences?|strings?|words?"
        r"|of)[ ·:]+)*"
    ),
    rule_words=pattern(
        r"\b(?:distinct|differ\w*|unique\w*|exactly|at (?:least|most)|exceed\w*|not|no|none"
        r"|never|always|cannot|neither|sorted|\w+creasing|\w+scending|order|valid|correct"
        r"|exists?|prime|even(?! if)|odd|divisible|assume\w*|leading"
        r"|(?:less|more|greater|smaller|larger) than"
        r"|same|once|twice|acyclic|convex|palindrome|regular|balanced|symmetric\w*|random\w*"
        r"|generated|real|decimal|^ *(?:the )?(?:sum|total)|except|must|coprime|power of|non-?zero"
        r"|(?:small|larg|bigg|great|low|high|short|long|earli|lat)est|chronological\w*|arranged"
        r"|ordered|monoton\w+|consecutive|perfect|divisors?|lexicographic\w*|alphabetical\w*"
        r"|from (?:the )?[a-z]+ to [a-z]+"
        r"|(?:minimum|maximum|median) of (?:them|the (?:array|sequence))"
        r"|an? (?!single|integer)[a-z]+ (?:sequence|array|string|matrix)"
        r"|(?:array|sequence) (?:describes|represents) an?"
        r"|ones first|clockwise|\w+n['’]t"
        r"|(?:first|last) (?:character|letter|digit|element)|(?:starts?|ends?|begins?) with)\b"
    ),
    guarantee=pattern(
        r"^(?!.*(?:constraints of th|under the constraints|irreducible|optimally|not guaranteed"
        r"|to guarantee|^For each|^Let))"
        r".*(?:\bguarantee[ds]|\bensure[ds] that|\b(?:may|can) assume that|^(?:\w+, )?no two\b"
        r"|\b(?:are|have)(?: all| pairwise)+ (?:distinct|different)"
        r"|^All (?:\w+ ){1,3}have (?:distinct|different))"
    ),
    distinct_things=pattern(
        r"#(?: pairwise)? (?:distinct|unique)\b|# \w+ (?:of|with) (?:distinct|different)\b"
    ),
    rule_hints={
        "distinct": pattern(r"distinct|differ|unique|twice|once|no two|same|coincide|permutation"),
        "sorted": pattern(r"sorted|order|creasing|scending|chronological"),
        "simple": pattern(r"simple|multi|at most one|no more than one|twice|once|same|distinct"),
        "connected": pattern(r"connect|reach|path|travel|get (?:to|from)"),
        "rooted": pattern(r"root|parent"),
        "dag": pattern(r"\bDAG\b|(?<!un)directed acyclic|no (?:directed )?cycl\w+ .*directed"),
        "present": pattern(r"at least one"),
        "compared": pattern(r"[<>]|than|exceed|at (?:most|least)|before|after|within"),
    },
    all_values=pattern(r"\b(?:all|each|every|both|these|they)\b"),
    graph=pattern(r"\b(?:graph|tree|edges?|roads?|vertices|bridges?|friends)\b"),
    index_words=pattern(r"\b(?:index|indices|indexes|positions?)\b"),
    foreign=pattern(r"[^\W\d_a-z]{3}"),
    filler=pattern(rf"(?<![a-z])(?:{'|'.join(FILLER.split())})(?![a-z])"),
    harmless=HARMLESS,
    is_korean=False,
)  # fmt: skip
