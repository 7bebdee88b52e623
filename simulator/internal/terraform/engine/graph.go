package engine

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/schema"
)

type nodeKind uint8

const (
	variableNode nodeKind = iota
	localNode
	outputNode
	// expandNode makes a module's instances, and closeNode waits for everything in them.
	expandNode
	closeNode
	providerNode
	resourceNode
	checkNode
)

// node is one block of the configuration. It stands for all the block's instances, in every
// instance of its module.
type node struct {
	kind   nodeKind
	module *config.Config
	// name is the block's name within its module and kind.
	name string
	// needs holds the nodes that must be done first.
	needs []*node
	// uses holds what the block's own expressions refer to.
	uses []use

	// argument is what the module block gives a variable, or nil.
	argument hcl.Expression
	// providerBlock is nil for a default configuration that nobody wrote.
	providerAddr  addr.ProviderConfig
	providerBlock *config.Provider

	resource *config.Resource
	provider *node
	// schema is nil when the provider has no such type.
	schema   *schema.Block
	bodyRefs references
	imports  []*config.Import
	// generated marks a resource that only an import block names.
	generated bool
	// createFirst is create_before_destroy, written or inherited from a dependent.
	createFirst bool
}

// use is a reference, and the node that it leads to.
type use struct {
	addr.Reference
	node *node
	// explicit is set for depends_on.
	explicit bool
}

type nodeKey struct {
	module addr.Module
	kind   nodeKind
	name   string
}

// graph is the configuration's blocks and what each needs.
type graph struct {
	// nodes is in an order that puts each node after all that it needs.
	nodes []*node
	byKey map[nodeKey]*node
	// orphanProviders holds the provider of each configuration address that the state mentions.
	orphanProviders map[addr.ProviderConfig]*node
}

func (n *node) String() string {
	switch n.kind {
	case variableNode:
		return n.module.Path.Qualify("var." + n.name)
	case localNode:
		return n.module.Path.Qualify("local." + n.name)
	case outputNode:
		return n.module.Path.Qualify("output." + n.name)
	case checkNode:
		return n.module.Path.Qualify("check." + n.name)
	case expandNode, closeNode:
		return string(n.module.Path)
	case providerNode:
		return n.providerAddr.String()
	}
	return n.module.Path.Qualify(n.name)
}

func (n *node) isManaged() bool {
	return n.kind == resourceNode && n.resource.Addr.Mode == addr.Managed
}

func (n *node) isRootOutput() bool { return n.kind == outputNode && n.module.Parent == nil }

// address returns a resource node's address in the configuration.
func (n *node) address() addr.Resource { return n.resource.Addr.In(n.module.Path) }

func (g *graph) find(module *config.Config, kind nodeKind, name string) *node {
	return g.byKey[nodeKey{module.Path, kind, name}]
}

// resource returns the node of a resource's block, or nil.
func (g *graph) resource(r addr.Resource) *node {
	return g.byKey[nodeKey{r.Module.Config(), resourceNode, r.In(addr.Root).String()}]
}

func (g *graph) add(module *config.Config, kind nodeKind, name string) *node {
	n := &node{kind: kind, module: module, name: name}
	g.byKey[nodeKey{module.Path, kind, name}] = n
	g.nodes = append(g.nodes, n)
	return n
}

// upstream returns the given nodes and all that they need, directly or not.
func upstream(nodes ...*node) map[*node]bool {
	found := map[*node]bool{}
	for pending := slices.Clone(nodes); len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !found[n] {
			found[n] = true
			pending = append(pending, n.needs...)
		}
	}
	return found
}
