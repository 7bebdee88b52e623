package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
)

// moveRule is a moved block, or the move that adding or removing count implies.
type moveRule struct {
	// module declares the rule, which holds in each of its instances.
	module addr.Module
	*config.Moved
}

// moves is a state after its moved blocks, and the old address of each instance that moved.
type moves struct {
	state   *state.State
	from    map[addr.Instance]addr.Instance
	blocked map[addr.Instance]addr.Instance
	refused hcl.Diagnostics
}

// lastKey returns the key of a target's last step.
func lastKey(t addr.Target) addr.Key {
	if !t.IsModule() {
		return t.Key
	}
	_, step := t.Module.Parent()
	return step.Key
}

// whole reports whether the rule moves every instance, each keeping its key.
func (r moveRule) whole() bool { return lastKey(r.From) == addr.NoKey && lastKey(r.To) == addr.NoKey }

// destination returns where the rule sends an instance, if it applies to it.
func (r moveRule) destination(i addr.Instance) (addr.Instance, bool) {
	steps, depth := i.Module.Steps(), len(r.module.Steps())
	if len(steps) < depth || addr.ModuleOf(steps[:depth]).Config() != r.module {
		return i, false
	}
	base, inner := addr.ModuleOf(steps[:depth]), steps[depth:]
	if !r.From.IsModule() {
		to := r.To.Instance
		to.Module = base.Join(to.Module)
		if r.whole() {
			to.Key = i.Key
		}
		return to, i.In(addr.ModuleOf(inner)) == r.From.Resource && (r.whole() || i.Key == r.From.Key)
	}
	from, to := r.From.Module.Steps(), r.To.Module.Steps()
	if len(inner) < len(from) {
		return i, false
	}
	if last := len(from) - 1; r.whole() {
		from[last].Key, to[len(to)-1].Key = inner[last].Key, inner[last].Key
	}
	i.Module = base.Join(addr.ModuleOf(slices.Concat(to, inner[len(from):])))
	return i, slices.Equal(from, inner[:len(from)])
}

// absolute returns one end of the rule, as seen from the root.
func (r moveRule) absolute(end addr.Target) addr.Target {
	end.Module = r.module.Join(end.Module)
	return end
}

// feeds reports whether what r moves may then be moved on by next.
func (r moveRule) feeds(next moveRule) bool {
	to, from := r.absolute(r.To), next.absolute(next.From)
	if to.IsModule() != from.IsModule() {
		return to.IsModule() && to.ContainsModule(from.Module) && !r.absolute(r.From).ContainsModule(from.Module)
	}
	if to.IsModule() {
		return to == from || (r.whole() || next.whole()) && to.Module.Config() == from.Module.Config()
	}
	return to == from || (r.whole() || next.whole()) && to.Resource == from.Resource
}

// moveRules returns the moved blocks, each after those that feed it.
func (e *Engine) moveRules() ([]moveRule, hcl.Diagnostics) {
	var waiting, ordered []moveRule
	for module := range e.Config.All() {
		for _, moved := range module.Moved {
			waiting = append(waiting, moveRule{module: module.Path, Moved: moved})
		}
	}
	for len(waiting) > 0 {
		at := slices.IndexFunc(waiting, func(r moveRule) bool {
			return !slices.ContainsFunc(waiting, func(other moveRule) bool { return other != r && other.feeds(r) })
		})
		if at < 0 {
			return nil, diag.List(diag.Error("Cyclic dependency in move statements", "The moved blocks lead in a circle, starting from the one at %s, so there is "+
				"no final address. To swap two names, go through a third, in separate applies.", waiting[0].Range))
		}
		ordered, waiting = append(ordered, waiting[at]), slices.Delete(waiting, at, at+1)
	}
	return ordered, nil
}

// impliedRules returns the moves between "no key" and [0] that count brings with it, unless a
// moved block says otherwise.
func (e *Engine) impliedRules(prev *state.State, written []moveRule) []moveRule {
	var rules []moveRule
	for _, address := range prev.Addresses() {
		if address.Deposed != "" || address.Key != addr.NoKey && address.Key != addr.IntKey(0) {
			continue
		}
		block := e.Config.Resource(address.Resource)
		if block == nil || block.ForEach != nil || block.KeyKind() == address.Key.Kind {
			continue
		}
		to := address.Resource.Instance(addr.NoKey)
		if block.Count != nil {
			to.Key = addr.IntKey(0)
		}
		if !slices.ContainsFunc(written, func(r moveRule) bool {
			return r.absolute(r.From).Config() == address.Config() || r.absolute(r.To).Config() == address.Config()
		}) {
			rules = append(rules, moveRule{Moved: &config.Moved{From: addr.Target{Instance: address.Instance}, To: addr.Target{Instance: to}}})
		}
	}
	return rules
}

// move applies every move to prev, which it changes.
func (e *Engine) move(prev *state.State, targets []addr.Target) (moves, hcl.Diagnostics) {
	m := moves{state: prev, from: map[addr.Instance]addr.Instance{}, blocked: map[addr.Instance]addr.Instance{}}
	written, cyclic := e.moveRules()
	m.refused = cyclic
	var diags hcl.Diagnostics
	for _, rule := range slices.Concat(e.impliedRules(prev, written), written) {
		diags = append(diags, e.applyMove(&m, rule)...)
	}
	if diags.HasErrors() {
		return m, diags
	}
	var excluded, blocked []string
	for to, from := range m.from {
		if !covers(targets, to) || !covers(targets, from) {
			excluded = append(excluded, fmt.Sprintf("\n  -target=%q -target=%q", from.Resource.String(), to.Resource.String()))
		}
	}
	for from, to := range m.blocked {
		blocked = append(blocked, fmt.Sprintf("\n  - %s could not move to %s", from, to))
	}
	slices.Sort(excluded)
	slices.Sort(blocked)
	if len(excluded) > 0 {
		diags = append(diags, diag.Error("Moved resource instances excluded by targeting",
			"Objects have to move to new addresses in this plan, and the targets leave some out. Drop -target, or add:%s", strings.Join(slices.Compact(excluded), "")))
	}
	if len(blocked) > 0 {
		diags = append(diags, diag.Warning("Unresolved resource instance address changes",
			"The state already has an object at the new address, so the old one stays where it was, and will be destroyed unless a block claims it.%s", strings.Join(blocked, "")))
	}
	return m, diags
}

func (e *Engine) applyMove(m *moves, rule moveRule) hcl.Diagnostics {
	if rule.From.Type != rule.To.Type && !e.has(release.MovesBetweenTypes) {
		m.refused = append(m.refused, diag.Needs(diag.Error("Resource type mismatch", "The moved block at %s goes from %s to %s. A move changes an object's address, not its type.",
			rule.Range, rule.From, rule.To), "Moving between the types that a provider allows", release.MovesBetweenTypes))
	}
	occupied := map[addr.Instance]bool{}
	for address := range m.state.Objects {
		occupied[address.Instance] = true
	}
	for _, address := range m.state.Addresses() {
		to, applies := rule.destination(address.Instance)
		if !applies || to == address.Instance {
			continue
		}
		if occupied[to] {
			m.blocked[address.Instance] = to
			continue
		}
		object := m.state.Objects[address]
		if to.Type != address.Type && e.has(release.MovesBetweenTypes) {
			var diags hcl.Diagnostics
			if object, diags = e.convertObject(address, object, to.Resource); diags.HasErrors() {
				diags[0].Subject = &rule.Range
				return diags
			}
		}
		delete(m.state.Objects, address)
		m.state.Objects[addr.Object{Instance: to, Deposed: address.Deposed}] = object
		if origin, again := m.from[address.Instance]; again {
			m.from[to] = origin
			delete(m.from, address.Instance)
		} else if _, noted := m.from[to]; !noted {
			m.from[to] = address.Instance
		}
	}
	return nil
}

// convertObject asks the provider of the new type to take an object over.
func (e *Engine) convertObject(address addr.Object, object *state.Object, to addr.Resource) (*state.Object, hcl.Diagnostics) {
	moved := *object
	if block := e.Config.Resource(to); block != nil && block.Source != object.Provider.Provider {
		moved.Provider = addr.ProviderConfig{Provider: block.Source}
	}
	refused := diag.List(diag.Error("Unsupported `moved` across resource types", "The provider of %s cannot take over a %s. "+
		"Forget the old object with a removed block, and import it at the new address.", to.Type, address.Type))
	mover, ok := e.Providers[moved.Provider.Provider].(provider.Mover)
	value, err := e.Providers.Decode(address, object)
	if !ok || err != nil {
		return nil, refused
	}
	value, _ = mark.Strip(value)
	if value, ok = mover.Move(address.Type, value, to.Type); !ok {
		return nil, refused
	}
	converted, err := moved.WithValue(value, e.Providers.Schema(moved.Provider.Provider, to))
	if err != nil {
		return nil, refused
	}
	return converted, nil
}
