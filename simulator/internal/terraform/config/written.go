package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/schema"
)

// Node is a block or an argument as it is written, in native syntax whatever its file's.
type Node struct {
	// Name is a block's type, or an argument's name.
	Name     string
	Labels   []string
	Children []*Node
	// Expr is nil for a block. Its ranges are into Source.
	Expr   hclsyntax.Expression
	Source []byte

	at hcl.Range
}

// Schemas returns the schema of a resource type, or with an empty kind that of the provider block.
// It returns nil for one that it does not know. In JSON, only a schema tells a block from an argument.
type Schemas func(provider addr.Provider, mode addr.Mode, kind string) *schema.Block

// Written returns the top-level blocks of one folder as Module reads them: from native and JSON
// files, with override files merged in. It fails only on errors of syntax, and a missing folder is empty.
func (l *Loader) Written(dir string, schemas Schemas) ([]*Node, hcl.Diagnostics) {
	d := newDecoder(l.Parser.Release, dir)
	primary, overrides, _ := l.readBlocks(d)
	if d.module.SyntaxErrors.HasErrors() {
		return nil, d.module.SyntaxErrors
	}
	d.settings(primary.OfType("terraform"), overrides.OfType("terraform"))
	r := nodeReader{loader: l, module: d.module, schemas: schemas}
	var nodes []*Node
	for _, block := range d.override(primary, overrides) {
		nodes = append(nodes, r.block(block, nil))
	}
	for _, block := range overrides {
		if block.Type == "locals" || block.Type == "terraform" {
			node := r.block(block, nil)
			supersede(nodes, node)
			nodes = append(nodes, node)
		}
	}
	return nodes, nil
}

// supersede takes out of earlier blocks what an override's locals or terraform block sets anew.
func supersede(earlier []*Node, override *Node) {
	setting := func(n *Node) string {
		if n.Expr == nil && n.Name == "cloud" {
			return "backend"
		}
		return n.Name
	}
	for _, block := range earlier {
		if block.Name != override.Name {
			continue
		}
		for _, newer := range override.Children {
			if newer.Expr == nil && newer.Name == "required_providers" {
				supersede(block.Children, newer)
			} else {
				block.Children = slices.DeleteFunc(block.Children, func(older *Node) bool { return setting(older) == setting(newer) })
			}
		}
	}
}

type nodeReader struct {
	loader  *Loader
	module  *Module
	schemas Schemas
}

// block reads a block. outer is the provider's schema of the block around it, if that has one.
func (r nodeReader) block(block *hcl.Block, outer *schema.Block) *Node {
	node := &Node{Name: block.Type, Labels: block.Labels, at: block.DefRange}
	own := r.schemaOf(block, outer)
	content, rest, _ := block.Body.PartialContent(&hcl.BodySchema{Blocks: nestedHeaders(block, own)})
	for _, inner := range content.Blocks {
		node.Children = append(node.Children, r.block(inner, own))
	}
	arguments, _ := rest.JustAttributes()
	for _, argument := range arguments {
		node.Children = append(node.Children, r.argument(block.Type, argument))
	}
	slices.SortStableFunc(node.Children, func(a, b *Node) int {
		return cmp.Or(strings.Compare(a.at.Filename, b.at.Filename), cmp.Compare(a.at.Start.Byte, b.at.Start.Byte))
	})
	return node
}

func (r nodeReader) argument(blockType string, argument *hcl.Attribute) *Node {
	node := &Node{Name: argument.Name, at: argument.Range}
	if native, ok := argument.Expr.(hclsyntax.Expression); ok {
		node.Expr, node.Source = native, r.loader.Parser.Files[argument.Range.Filename].Bytes
		return node
	}
	text := jsonTranslator{r.loader.Parser, stringsIn(blockType, argument.Name)}.native(argument.Expr)
	expr, _ := r.loader.Parser.Expression(argument.Range.Filename, text)
	node.Expr, node.Source = expr.(hclsyntax.Expression), []byte(text)
	return node
}

// schemaOf returns the provider's schema of a block, or nil.
func (r nodeReader) schemaOf(block *hcl.Block, outer *schema.Block) *schema.Block {
	if outer != nil {
		if nested := outer.Blocks[generatedType(block)]; nested != nil {
			return nested.Block
		}
		if block.Type == "content" {
			return outer
		}
		return nil
	}
	mode, isResource := map[string]addr.Mode{"resource": addr.Managed, "data": addr.Data, "ephemeral": addr.Ephemeral}[block.Type]
	switch {
	case !strings.HasSuffix(block.DefRange.Filename, ".json") && !isOverlay(block.Body) || len(block.Labels) == 0:
	case isResource:
		return r.schemas(r.module.ProviderFor(addr.ProviderName(block.Labels[0])), mode, block.Labels[0])
	case block.Type == "provider":
		return r.schemas(r.module.ProviderFor(block.Labels[0]), mode, "")
	}
	return nil
}

func isOverlay(body hcl.Body) bool {
	_, ok := body.(overlay)
	return ok
}

// nestedHeaders lists the blocks that a block may hold: the language's, the provider's, and any
// other that native syntax shows it to have.
func nestedHeaders(block *hcl.Block, own *schema.Block) []hcl.BlockHeaderSchema {
	labels := map[string]int{}
	for _, header := range languageBlocks(block.Type) {
		words := strings.Fields(header)
		labels[words[0]] = len(words) - 1
	}
	if own != nil && block.Type != "dynamic" {
		labels["dynamic"] = 1
		for name := range own.Blocks {
			labels[name] = 0
		}
	}
	noteNativeBlocks(block.Body, labels)
	var headers []hcl.BlockHeaderSchema
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		headers = append(headers, hcl.BlockHeaderSchema{Type: name, LabelNames: make([]string, labels[name])})
	}
	return headers
}

// languageBlocks lists the blocks that the language itself nests in one of this type, as shape does.
func languageBlocks(blockType string) []string {
	switch blockType {
	case "terraform":
		return []string{"backend type", "cloud", "required_providers", "provider_meta provider"}
	case "backend", "cloud":
		return []string{"workspaces"}
	case "resource", "data", "ephemeral", "removed":
		return []string{"lifecycle", "connection", "provisioner type"}
	case "provisioner":
		return []string{"connection"}
	case "lifecycle", "output":
		return []string{"precondition", "postcondition"}
	case "variable":
		return []string{"validation"}
	case "check":
		return []string{"data type name", "assert"}
	case "dynamic":
		return []string{"content"}
	}
	return nil
}

func noteNativeBlocks(body hcl.Body, labels map[string]int) {
	switch body := body.(type) {
	case overlay:
		noteNativeBlocks(body.base, labels)
		noteNativeBlocks(body.over, labels)
	case *hclsyntax.Body:
		for _, block := range body.Blocks {
			labels[block.Type] = len(block.Labels)
		}
	}
}
