package settings

import (
	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
)

// This file carries settings to the problems of package problem, and back.

// Conventions returns what the choice says to a random problem.
func (c Choice) Conventions() problem.Conventions {
	v := c.values
	return problem.Conventions{Strict: v.Strict, FailHard: v.FailHard, OwnLimits: v.OwnLimits, Reverse: v.Order == search.Reverse}
}

// Directions returns the orders that are conventions: from the left, and from the right.
func Directions() []string { return Order.Words()[:search.Reverse+1] }

// CheckConventions fails if the choice has anything else, which a random problem would not heed.
func (c Choice) CheckConventions() error {
	if c.values.Order > search.Reverse {
		return badWord(Order, c.Word(Order), Directions())
	}
	return c.stray(Conventions, "search.not_a_convention")
}

// PlanOf returns the plan that a problem asks for.
func PlanOf(p problem.Problem) Plan { return Plan{Settings: p.Settings, OwnLimits: p.OwnLimits} }

// Problem returns a tree as a problem to be searched by the plan.
func (p Plan) Problem(t *engine.Tree) problem.Problem {
	return problem.Problem{Tree: t, Settings: p.Settings, OwnLimits: p.OwnLimits}
}
