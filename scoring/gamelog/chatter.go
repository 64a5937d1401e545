package gamelog

import (
	"strconv"
	"strings"

	"boyi/engine/source"
)

// chatter is what shows a game to be pasted from a game client, and what was skipped on that account.
type chatter struct {
	heard    bool   // there are words that a client writes
	certain  bool   // and that no person would type
	skipped  int    // lines
	suspects []line // those of them that may have mattered
}

// isClientDeath reports whether a line has a client's words for a killer, or for none.
func isClientDeath(text string) bool {
	return containsAny(text, "伤害来源", "凶手是", "the killer was", "died without a killer")
}

// isClientLine reports whether a line has words that only a client's log is expected to have.
func isClientLine(text string) bool {
	return isClientDeath(text) || containsAny(text, "的身份是", "的回合开始", "受到了来自", "使用了杀[")
}

func (c *chatter) listen(text string) {
	if !c.certain && isClientLine(text) {
		c.heard = true
		c.certain = !containsAny(text, "凶手是", "the killer was") || strings.Contains(text, "[")
	}
}

func (c *chatter) suspect(l *line) {
	if len(c.suspects) < maxEvents {
		c.suspects = append(c.suspects, *l)
	}
}

// sift returns the events without those that are a client's chatter: there, 杀 is
// a card that was played. It warns of all that is skipped.
func (c *chatter) sift(g *Game, events []event, firstSkipped *source.Error) []event {
	if !c.heard || !c.certain && c.skipped == 0 {
		return events
	}
	if c.skipped > 0 {
		g.warn(&source.Error{
			Line: firstSkipped.Line, Column: 1, Text: firstSkipped.Text,
			Code: "log.skipped", Args: source.Args{"count": strconv.Itoa(c.skipped)},
		})
	}
	for _, l := range c.suspects {
		g.warn(l.faulty("log.unread", nil))
	}
	var kept []event
	for _, e := range events {
		if e.voice == casual && e.Dies {
			g.warn(e.line.faulty("log.unread", nil))
		} else {
			kept = append(kept, e)
		}
	}
	return kept
}
