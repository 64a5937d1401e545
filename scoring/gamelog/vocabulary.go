package gamelog

import (
	"strings"

	"boyi/scoring"
)

// A class is the part that a word can play in a line.
type class uint8

const (
	other class = iota // text that is no word below
	end                // of the line

	// Players, and what stands for one.
	name
	role
	seatNumber // 2号
	number     // 2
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

	// What else bears on the scores.
	wins
	winner // 胜方：
	ruling
	reckoning // a word of points or rules, which only a directive may hold
	everyone  // 其余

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
	stop
	opening
	closing

	// What may be passed over.
	sameRoster
	reward // the cards that a death wins or costs
	remark
	occasion // a word of a title
)

func (c class) isVerb() bool { return kills <= c && c <= killerIs }

// A meaning is what a word stands for.
type meaning struct {
	class  class
	casual bool  // it often means something else: 杀 is also a card, and 忠 a part of a name
	second bool  // a player's general or alias, which yields to anyone's name
	value  int16 // a role, a ruling, a seat, or a seat's number
}

// vocabulary lists all the words that a line of play may have, besides the
// players' names. Case and spaces do not matter in them.
var vocabulary = [...]struct {
	meaning
	words string // between bars
}{
	{meaning{class: kills}, "kills|killed|kill|slays|slew|murders|murdered|eliminates|eliminated|finishes off|finished off|takes out|took out|knocks out|knocked out|" +
		"杀死|杀害|杀掉|杀了|所杀|击杀|干掉|斩杀|反杀|误杀|砍死|打死|射死|劈死|烧死|电死|弄死|秒了|秒掉|秒杀|刀了|刀死|刀掉|带走|送走|收走|收掉|收割|双杀|连杀|" +
		"宰了|斩了|灭了|做掉|除掉|解决|单杀|补刀|干死|捅死|毒死|炸死|打掉|砍了|收了|火杀了|雷杀了|酒杀了|火杀死|雷杀死|酒杀死|殺死|擊殺|殺害|殺了|殺掉|帶走|幹掉"},
	{meaning{class: kills, casual: true}, "杀|殺|干|秒|刀|-->|->|=>|>|→|⇒|➜|⟶"},
	{meaning{class: killedBy}, "killed by|was killed by|is killed by|got killed by|gets killed by|were killed by|are killed by|" +
		"slain by|was slain by|dies to|falls to|fell to|死于|死在|死於"},
	{meaning{class: killedBy, casual: true}, "<--|<-|←"},
	{meaning{class: dies}, "dies|die|died|dead|is dead|are dead|is out|was killed|is killed|got killed|阵亡|挂了|出局|死亡|死了|死掉|挂掉|战死|牺牲|凉了|陣亡|掛了"},
	{meaning{class: dies, casual: true}, "死"},
	{meaning{class: suicides}, "suicides|commits suicide|自杀|自殺"},
	{meaning{class: surrenders}, "surrenders|surrendered|surrender|concedes|conceded|concede|resigns|resigned|gives up|give up|gave up|投降|认输|認輸"},
	{meaning{class: revives}, "revives|revived|revive|is revived|was revived|has revived|复活|復活"},
	{meaning{class: suffers, casual: true}, "被"},
	{meaning{class: disposes, casual: true}, "把"},
	{meaning{class: killerIs}, "the killer was|killer|凶手是|凶手为|凶手|伤害来源为|伤害来源"},

	{meaning{class: wins}, "win|wins|won|side wins|'s side wins|胜|获胜|胜利|赢|方胜|方获胜|阵营获胜|勝|獲勝|勝利|贏"},
	{meaning{class: winner}, "winner:|winners:|result:|结果:|胜方:|胜者:|获胜:|赢家:|結果:"},
	{meaning{class: ruling, value: int16(scoring.Void)}, "void|voided|not counted|作废|不计分|不算分|不算|无效|作廢|不計分"},
	{meaning{class: ruling, value: int16(scoring.Drawn)}, "draw|drawn|a draw|平局|和局|打平"},
	{meaning{class: reckoning}, "adjust|fined|points|rules|official|hdoj|practice|count|double|调整|扣|罚|加分|计入|重开|规则|官方|計分|规矩|练习|教学|双倍|翻倍"},
	{meaning{class: everyone}, "the rest|others|everyone else|其余|其他|剩下的"},
	{meaning{class: role, value: int16(scoring.Lord)}, "主忠|主公和忠臣|主公忠臣|lord and loyalists"},

	{meaning{class: is}, "is|was|are|were|是|身份是|身份为|身份|的身份是"},
	{meaning{class: self}, "himself|herself|themselves|themself|self|自己"},
	{meaning{class: lightning}, "lightning|the lightning|闪电|閃電|雷"},
	{meaning{class: noKiller}, "without a killer|no killer|无伤害来源|无凶手"},
	{meaning{class: by}, "by|from|of|to"},
	{meaning{class: using}, "with|using|uses|used|plays|played|用|使用|靠|放|出|发动"},
	{meaning{class: card}, "slash|strike|duel|barbarians|barbarian invasion|savage assault|arrows|arrow barrage|archery attack|fire attack|crossbow|" +
		"南蛮|南蛮入侵|万箭|万箭齐发|决斗|火攻|火杀|雷杀|酒杀|借刀|借刀杀人|铁索|铁索连环|一刀|技能|南蠻|萬箭|決鬥|" +
		"连弩|诸葛连弩|丈八蛇矛|贯石斧|方天画戟|青龙偃月刀|青釭剑|雌雄双股剑|麒麟弓|古锭刀|朱雀羽扇|无双|离间|刚烈|反间|雷击|强袭"},
	{meaning{class: and}, "and|&|+|、|和|与|跟|及|以及|還有|还有|與"},
	{meaning{class: article}, "the|a|个|@"},
	{meaning{class: leadIn}, "then|and then|next|later|finally|also|now|so|first|at last|in the end|after that|meanwhile|both|just|eventually|immediately|suddenly|" +
		"this game|this game is|然后|接着|紧接着|刚才|刚刚|很快|马上|立刻|残局|下一轮|随后|之后|后来|最后|最终|结果|于是|这时|此时|开局|一上来|首轮|首先|终于|直接|" +
		"顺手|反手|竟然|居然|果然|突然|成功|先|再|又|也|就|都|给|全部|集体|本局|此局|这局|这把|然後|最後"},
	{meaning{class: done}, "了"},
	{meaning{class: possessive}, "的|'s|him|her"},
	{meaning{class: hands}, "之手|手下|刀下|手里|手上"},
	{meaning{class: stop}, ".|,|:|;|!|-|=|~|…|*"},
	{meaning{class: opening}, "(|["},
	{meaning{class: closing}, ")|]"},

	{meaning{class: sameRoster}, "same|same roster|same players|same as above|same as before|ditto|同上|同上局|同上一局|名单同上|身份同上"},
	{meaning{class: reward}, "discards|discarded|discards all|discards all cards|摸牌|弃牌|弃光|弃光牌|弃全部牌|弃所有牌|棄牌"},
	{meaning{class: remark}, "first blood|revenge|friendly fire|nice|nice one|well played|wow|lol|haha|gg|game over|late|new|host|out of time|out of cards|" +
		"首杀|一血|报仇|哈哈|漂亮|精彩|厉害|好一刀|开始|游戏开始|军争|标准版|主公技|游戏结束|结束|迟到|新人|新手|时间不够|时间到|牌摸完了|有人掉线"},
	{meaning{class: occasion}, "monday|tuesday|wednesday|thursday|friday|saturday|sunday|night|evening|tonight|club|games|log|sanguosha|" +
		"三国杀|三國殺|周一|周二|周三|周四|周五|周六|周日|周末|星期|今晚|今天|晚上|下午|记录|战报|战绩|聚会|俱乐部|身份局"},
}

// roleWords are the names of each role, in lower case.
var roleWords = [...]string{
	scoring.Unknown:  "unknown|未知",
	scoring.Lord:     "lord|monarch|emperor|zg|主公|主",
	scoring.Loyalist: "loyalist|loyal|minister|zc|忠臣|忠",
	scoring.Rebel:    "rebel|fz|反贼|反賊|反",
	scoring.Spy:      "spy|renegade|traitor|nj|内奸|內奸|内|內",
}

// laterRoleWords count only in the play: in a roster, 大将 is someone's name.
var laterRoleWords = [...]string{
	scoring.Loyalist: "loyalists|军师|大将",
	scoring.Rebel:    "rebels|反贼们|贼首",
	scoring.Spy:      "spies",
}

// lexicon holds all of the words above, the seats at a real table, and the cards drawn for one to three Rebels.
var lexicon = func() *dictionary {
	d := new(dictionary)
	define := func(m meaning, parts ...string) {
		for _, word := range combinations(parts) {
			*d.entry(word) = m
		}
	}
	for _, group := range vocabulary {
		define(group.meaning, group.words)
	}
	*d.entry("|") = meaning{class: stop}
	for r := range roleWords {
		define(meaning{class: role, value: int16(r)}, strings.TrimSuffix(roleWords[r]+"|"+laterRoleWords[r], "|"))
	}
	for _, letter := range strings.Fields("主 忠 反 内 內") {
		d.entry(letter).casual = true
	}
	for i, numeral := range strings.Fields("1|一 2|二 3|三 4|四 5|五 6|六 7|七 8|八 9|九 10|十") {
		figure, _, _ := strings.Cut(numeral, "|")
		define(meaning{class: number, value: int16(i + 1)}, figure)
		define(meaning{class: remark}, numeral, "人|人局|人场|players")
		define(meaning{class: seatNumber, value: int16(i + 1)}, "seat", figure)
		define(meaning{class: seatNumber, value: int16(i + 1)}, numeral, "号|号位|號")
	}
	define(meaning{class: reward}, "摸|摸了", "三|六|九|3|6|9", "张|张牌|張|牌")
	define(meaning{class: reward}, "draws|drew", "three|six|nine|3|6|9", "|cards")
	return d
}()

// combinations returns each way to take one of the words between bars from every part.
func combinations(parts []string) (all []string) {
	if len(parts) == 0 {
		return []string{""}
	}
	for first := range strings.SplitSeq(parts[0], "|") {
		for _, rest := range combinations(parts[1:]) {
			all = append(all, first+rest)
		}
	}
	return all
}
