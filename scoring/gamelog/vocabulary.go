package gamelog

import (
	"strconv"
	"strings"

	"boyi/scoring"
)

// A class is the part that a word can play in a sentence.
type class uint8

const (
	other class = iota // text that is no word below
	end                // of the line

	// Players, and what stands for one.
	name
	role
	seatNumber // 2号
	self
	lightning // the card that kills with no killer

	// Verbs, by the shape of their sentence.
	kills      // A VERB B
	killedBy   // B VERB A
	dies       // B VERB
	suicides   // B VERB
	surrenders // B VERB
	revives    // B VERB
	suffers    // B 被 A 杀害
	disposes   // A 把 B 杀了
	killerIs   // B 阵亡，凶手是 A

	// Small words and marks.
	is
	noKiller
	by
	using
	card
	and
	article
	leadIn
	done       // 了
	possessive // 的, and the "him" of "B died, A killed him"
	hands      // 死于 A 之手
	hedge
	stop
	opening
	closing
	slash
)

func (c class) isVerb() bool { return kills <= c && c <= killerIs }

// A voice is who would use a verb, which matters among a game client's chatter.
type voice uint8

const (
	typed  voice = iota // a person
	casual              // a person, or a client for something else: 杀 is also a card
	client              // a client, for a death or a role
)

// A meaning is what a word stands for.
type meaning struct {
	class class
	voice voice
	bare  bool  // a verb that with a remark may well mean something else: 甲杀乙，掉一血
	loose bool  // a word that format 1 did not know, so it yields to any reading that did
	value int16 // a role, a seat, or a seat's number
}

// vocabulary lists the words of a sentence other than the players' names. Case and
// spaces do not matter in them. To teach the reader a verb, add it here.
var vocabulary = [...]struct {
	meaning
	words string // between bars
}{
	{meaning{class: kills}, "kills|killed|kill|slays|slew|杀死|杀害|杀掉|杀了|所杀|击杀|干掉|斩杀|反杀|误杀|砍死|打死|射死|劈死|烧死|电死|弄死|殺死|擊殺|殺害"},
	{meaning{class: kills, loose: true}, "murders|murdered|eliminates|eliminated|finishes off|finished off|takes out|took out|knocks out|knocked out|" +
		"秒了|秒掉|秒杀|刀了|刀死|刀掉|带走|送走|收掉|收割|双杀|连杀|宰了|斩了|灭了|做掉|除掉|解决|单杀|补刀|干死|捅死|毒死|炸死|打掉|" +
		"火杀了|雷杀了|酒杀了|火杀死|雷杀死|酒杀死|殺了|殺掉|帶走|幹掉"},
	{meaning{class: kills, bare: true, loose: true}, "砍了|收了"},
	{meaning{class: kills, voice: casual, bare: true}, "杀|殺"},
	{meaning{class: kills, voice: casual, bare: true, loose: true}, "干|秒|刀"},
	{meaning{class: kills, voice: casual}, "-->|->|=>|>|→|⇒|➜|⟶"},
	{meaning{class: killedBy}, "killed by|was killed by|is killed by|got killed by|gets killed by|was slain by|死于"},
	{meaning{class: killedBy, loose: true}, "were killed by|are killed by|slain by|dies to|falls to|fell to|死在|死於"},
	{meaning{class: killedBy, voice: casual}, "<--|<-|←"},
	{meaning{class: dies}, "dies|is dead|was killed|is killed|got killed|挂了|出局|死亡|死了"},
	{meaning{class: dies, bare: true}, "is out"},
	{meaning{class: dies, loose: true}, "die|are dead|死掉|挂掉|战死|牺牲|凉了|掛了"},
	{meaning{class: dies, voice: casual, bare: true}, "死"},
	{meaning{class: dies, voice: client}, "died|阵亡|陣亡"},
	{meaning{class: suicides}, "suicides|commits suicide"},
	{meaning{class: suicides, voice: client}, "自杀|自殺"},
	{meaning{class: surrenders, loose: true}, "surrenders|surrendered|surrender|concedes|conceded|resigns|resigned|gives up|gave up|投降|认输|認輸"},
	{meaning{class: revives, loose: true}, "revives|revived|revive|is revived|was revived|has revived|复活|復活"},
	{meaning{class: suffers, voice: client}, "被"},
	{meaning{class: disposes, voice: casual}, "把"},
	{meaning{class: killerIs, voice: client}, "the killer was|killer|伤害来源为|伤害来源是|伤害来源|凶手是|凶手为|凶手"},

	{meaning{class: is, voice: casual}, "is|was|是|身份是|身份为|身份"},
	{meaning{class: is, voice: casual, loose: true}, "are|were"},
	{meaning{class: is, voice: client}, "的身份是"},
	{meaning{class: self}, "himself|herself|themselves|themself|self|自己"},
	{meaning{class: lightning}, "lightning|the lightning|闪电|閃電|雷"},
	{meaning{class: noKiller, voice: client}, "without a killer|无伤害来源"},
	{meaning{class: by}, "by|from|of|to"},
	{meaning{class: using, loose: true}, "with|using|uses|used|plays|played|用|使用|靠|放|出|发动"},
	{meaning{class: card, loose: true}, "南蛮|南蛮入侵|万箭|万箭齐发|决斗|火攻|火杀|雷杀|酒杀|借刀|借刀杀人|铁索|铁索连环|连弩|诸葛连弩|一刀|无双|南蠻|萬箭|決鬥"},
	{meaning{class: and, loose: true}, "and|&|+|和|与|跟|及|以及|還有|还有|與"},
	{meaning{class: article}, "the|a|个"},
	{meaning{class: leadIn, loose: true}, "then|and then|next|later|finally|also|now|so|first|at last|in the end|after that|meanwhile|both|just|eventually|immediately|suddenly|and draws|and drew|" +
		"然后|接着|紧接着|刚才|刚刚|很快|马上|立刻|残局|下一轮|随后|之后|后来|最后|最终|结果|于是|这时|此时|开局|一上来|首轮|首先|终于|直接|顺手|反手|竟然|居然|果然|突然|成功|先|再|又|也|就|都|给|然後|最後"},
	{meaning{class: done}, "了"},
	{meaning{class: possessive, loose: true}, "的|'s|him|her"},
	{meaning{class: hands}, "之手|手下|刀下|手里|手上"},

	// A line with one of these may deny a kill or doubt it, so it is never read as one.
	{meaning{class: hedge}, "no|not|never|nobody|nope|didn't|didnt|doesn't|doesnt|don't|wasn't|isn't|can't|cannot|couldn't|won't|" +
		"almost|nearly|maybe|perhaps|probably|possibly|likely|might|may|would|could|should|will|if|unless|or|but|however|though|although|except|" +
		"try|tries|tried|trying|wants|wanted|plans|attempt|attempted|fail|fails|failed|miss|misses|missed|block|blocked|dodge|dodges|dodged|" +
		"save|saves|saved|rescued|peach|peached|refused|survives|survived|alive|lives|think|thought|guess|believe|seems|says|said|claims|" +
		"apparently|allegedly|supposedly|reportedly|unsure|uncertain|unconfirmed|unclear|disputed|doubtful|hopefully|soon|next turn|in theory|hypothetically|pretend|pretends|rumour|rumor|suspect|tbc|tbd|check|kidding|joke|joking|jk|" +
		"wrong|mistake|oops|false|fake|ignore|undo|undone|cancel|cancelled|canceled|retracted|void|iirc|afaik|dream|dreams|laughing|typo|scratch that|taken back|takeback|" +
		"没|沒|未|不|别|无|無|非|否|差点|差一|差點|险些|几乎|想|要|打算|准备|试图|企图|如果|假如|若|可能|也许|或|大概|好像|似乎|貌似|应该|估计|" +
		"说|說|觉得|以为|猜|疑|待|核实|争议|记得|将|計劃|计划|希望|梦|吗|嗎|么|吧|但|可是|可惜|却|然而|救|桃|闪|閃|躲|挡|防|失败|活|涅槃|濒|剩|掉血|掉一|掉了一|点血|滴血|伤害|" +
		"假|骗|玩笑|才怪|错|錯|撤|取消|作废|重来|悔|还是|上一局|上局|上把|同归于尽|🤔|❓|❌"},

	{meaning{class: stop}, ".|,|:|;|!|-|=|~|…"},
	{meaning{class: opening}, "(|["},
	{meaning{class: closing}, ")|]"},
	{meaning{class: slash}, "/"},
}

// routineWords mark the remarks that need no warning: the cards that a death wins
// or costs, and cheering.
var routineWords = []string{
	"draw", "drew", "discard", "card", "first blood", "revenge", "friendly fire", "nice", "good", "great", "well played", "wow", "lol", "haha", "gg",
	"摸", "弃", "棄", "三张", "奖励", "惩罚", "首杀", "一血", "报仇", "哈", "漂亮", "精彩", "厉害", "好", "牛", "惨", "爽",
}

// roleWords are the names of each role, in lower case.
var roleWords = [...]string{
	scoring.Unknown:  "?|unknown|未知",
	scoring.Lord:     "lord|monarch|emperor|zg|主公|主",
	scoring.Loyalist: "loyalist|loyal|minister|zc|忠臣|忠",
	scoring.Rebel:    "rebel|fz|反贼|反賊|反",
	scoring.Spy:      "spy|renegade|traitor|nj|内奸|內奸|内|內",
}

// laterRoleWords count only in sentences: in a roster, 大将 is someone's name.
var laterRoleWords = [...]string{
	scoring.Loyalist: "loyalists|军师|大将",
	scoring.Rebel:    "rebels|贼首",
	scoring.Spy:      "spies",
}

// lexicon holds all of the words above, and the seats at a real table.
var lexicon = func() *dictionary {
	d := new(dictionary)
	define := func(words string, m meaning) {
		for word := range strings.SplitSeq(words, "|") {
			*d.entry(word) = m
		}
	}
	for _, group := range vocabulary {
		define(group.words, group.meaning)
	}
	*d.entry("|") = meaning{class: stop}
	for r := range roleWords {
		define(roleWords[r], meaning{class: role, value: int16(r)})
		if laterRoleWords[r] != "" {
			define(laterRoleWords[r], meaning{class: role, value: int16(r), loose: true})
		}
	}
	for i, numeral := range []rune("一二三四五六七八九十") {
		figure, seat := strconv.Itoa(i+1), meaning{class: seatNumber, value: int16(i + 1), loose: true}
		define("seat "+figure, seat)
		for _, unit := range [...]string{"号", "号位", "號"} {
			define(figure+unit+"|"+string(numeral)+unit, seat)
		}
	}
	return d
}()
