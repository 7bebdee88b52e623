package diff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/schema"
)

type fields = map[string]cty.Value

func text(s string) cty.Value { return cty.StringVal(s) }

func optional(kind cty.Type) *schema.Attribute { return &schema.Attribute{Type: kind, Optional: true} }

func disk(name string, size int64) cty.Value {
	return cty.ObjectVal(fields{"device": text(name), "size": cty.NumberIntVal(size)})
}

func server() *schema.Block {
	diskBody := &schema.Block{Attributes: map[string]*schema.Attribute{"device": optional(cty.String), "size": optional(cty.Number)}}
	return &schema.Block{
		Attributes: map[string]*schema.Attribute{"id": optional(cty.String), "note": optional(cty.String), "zone": optional(cty.String)},
		Blocks: map[string]*schema.NestedBlock{
			"boot":  {Block: diskBody, Nesting: schema.List},
			"extra": {Block: diskBody, Nesting: schema.Set},
		},
	}
}

func object(body *schema.Block, set fields) cty.Value {
	all := body.Empty().AsValueMap()
	for name, value := range set {
		all[name] = value
	}
	return cty.ObjectVal(all)
}

func drawn(n *Node) string {
	var out strings.Builder
	n.Print(&out, Style{})
	return out.String()
}

func TestBlocks(t *testing.T) {
	body := server()
	list := func(disks ...cty.Value) cty.Value { return cty.ListVal(disks) }
	set := func(disks ...cty.Value) cty.Value { return cty.SetVal(disks) }
	for name, c := range map[string]struct {
		release       release.Release
		before, after fields
		replace, only []cty.Path
		want          string
	}{
		"lists pair by position and sets by value": {
			release: release.V1_6,
			before:  fields{"id": text("i"), "boot": list(disk("a", 1)), "extra": set(disk("b", 1), disk("c", 1))},
			after:   fields{"id": text("i"), "boot": list(disk("a", 2)), "extra": set(disk("b", 1), disk("c", 2))},
			replace: []cty.Path{cty.GetAttrPath("boot").IndexInt(0).GetAttr("size"), cty.GetAttrPath("extra")},
			want: `{
        id = "i"

      ~ boot {
          ~ size   = 1 -> 2 # forces replacement
            # (1 unchanged attribute hidden)
        }

      - extra { # forces replacement
          - device = "c" -> null
          - size   = 1 -> null
        }
      + extra { # forces replacement
          + device = "c"
          + size   = 2
        }

        # (1 unchanged block hidden)
    }`},
		"1.6 drops empty strings and unknown blocks": {
			release: release.V1_6,
			before:  fields{"note": text(""), "zone": text("a")},
			after:   fields{"note": text(""), "zone": text(""), "boot": cty.UnknownVal(body.Blocks["boot"].Type())},
			want:    "{\n      - zone = \"a\" -> null\n    }"},
		"1.12 counts empty strings and shows unknown blocks": {
			release: release.V1_12,
			before:  fields{"note": text(""), "zone": text("a")},
			after:   fields{"note": text(""), "zone": text(""), "boot": cty.UnknownVal(body.Blocks["boot"].Type())},
			want: `{
      - zone = "a" -> null
        # (1 unchanged attribute hidden)

      ~ boot (known after apply)
    }`},
		"a sensitive block shows nothing": {
			release: release.V1_6,
			before:  fields{"boot": list(disk("a", 1)).Mark(mark.Sensitive)},
			after:   fields{"boot": list(disk("a", 2)).Mark(mark.Sensitive)},
			want: `{
      ~ boot {
          # At least one attribute in this block is (or was) sensitive,
          # so its contents will not be displayed.
        }
    }`},
		"only relevant drift counts": {
			release: release.V1_6,
			before:  fields{"note": text("a"), "zone": text("a"), "boot": list(disk("a", 1))},
			after:   fields{"id": text("new"), "note": text("b"), "zone": text("b"), "boot": list(disk("a", 2))},
			only:    []cty.Path{cty.GetAttrPath("zone")},
			want: `{
      ~ zone = "a" -> "b"
        # (1 unchanged attribute hidden)

        # (1 unchanged block hidden)
    }`},
	} {
		t.Run(name, func(t *testing.T) {
			got := drawn(OfResource(c.release, Resource{Schema: body, Before: object(body, c.before), After: object(body, c.after), Replace: c.replace, Only: c.only}))
			if got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestNestedAndWriteOnlyAttributes(t *testing.T) {
	disks := &schema.NestedBlock{Block: server().Blocks["boot"].Block, Nesting: schema.List}
	body := &schema.Block{Attributes: map[string]*schema.Attribute{
		"disks": {Type: disks.Type(), Nested: disks, Optional: true},
		"token": {Type: cty.String, Optional: true, WriteOnly: true},
	}}
	before := object(body, fields{"disks": cty.ListVal([]cty.Value{disk("a", 1), disk("b", 1)})})
	after := object(body, fields{"disks": cty.ListVal([]cty.Value{disk("a", 1), disk("b", 2)})})
	want := `{
      ~ disks = [
          ~ {
              ~ size   = 1 -> 2
                # (1 unchanged attribute hidden)
            },
            # (1 unchanged element hidden)
        ]
        # (1 unchanged attribute hidden)
    }`
	if got := drawn(OfResource(release.V1_12, Resource{Schema: body, Before: before, After: after})); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	created := drawn(OfResource(release.V1_12, Resource{Schema: body, Before: cty.NullVal(body.Type()), After: after}))
	if !strings.Contains(created, "+ token = (write-only attribute)\n") {
		t.Errorf("a new object does not show its write-only attribute:\n%s", created)
	}
}

func TestAnEmptySecretIsStillHidden(t *testing.T) {
	stored := object(server(), fields{"note": text("").Mark(mark.Sensitive), "zone": text("")})
	var out strings.Builder
	OfResource(release.V1_12, Resource{Schema: server(), Before: stored, After: stored}).Print(&out, Style{Everything: true, NoSymbols: true})
	if want := "{\n    note = (sensitive value)\n    zone = null\n}"; out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &out, want)
	}
}

// randomValue hides the word "secret" under sensitive marks, at any depth.
func randomValue(random *rand.Rand, depth int) cty.Value {
	switch choice := random.IntN(5 + min(depth, 1)*4); choice {
	case 0:
		return cty.NullVal(cty.DynamicPseudoType)
	case 1:
		return cty.DynamicVal
	case 2:
		return text([]string{"", "a", "a\nb", `{"a":[1]}`, "[]"}[random.IntN(5)])
	case 3:
		return cty.NumberIntVal(random.Int64N(2))
	case 4:
		return []cty.Value{text("secret"), text("secret\n2"), cty.ObjectVal(fields{"secret": cty.True})}[random.IntN(3)].Mark(mark.Sensitive)
	default:
		items, named := []cty.Value{}, fields{}
		for range random.IntN(4) {
			items = append(items, randomValue(random, depth-1))
			named[fmt.Sprint("k", random.IntN(3))] = items[len(items)-1]
		}
		if choice%2 == 0 {
			return cty.TupleVal(items)
		}
		return cty.ObjectVal(named)
	}
}

func TestSensitiveValuesNeverShow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		before, after := cty.UnknownAsNull(randomValue(random, 3)), randomValue(random, 3)
		for _, r := range []release.Release{release.V1_6, release.V1_12} {
			if got := drawn(OfOutput(r, before, after, false)); strings.Contains(got, "secret") {
				t.Fatalf("%#v to %#v leaks:\n%s", before, after, got)
			}
		}
	}
}

func TestAlignKeepsEveryElementInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	sequence := func(limit int) []string {
		items := make([]string, random.IntN(limit))
		for i := range items {
			items[i] = fmt.Sprint(random.IntN(4))
		}
		return items
	}
	for _, limit := range append(slices.Repeat([]int{8}, 500), 9000, 9000) {
		before, after := sequence(limit), sequence(limit)
		var old, current []string
		for _, p := range align(before, after, func(int, int) bool { return false }) {
			if p.before >= 0 {
				old = append(old, before[p.before])
			}
			if p.after >= 0 {
				current = append(current, after[p.after])
			}
			if p.before >= 0 && p.after >= 0 && before[p.before] != after[p.after] {
				t.Fatalf("%v and %v: paired unequal elements", before, after)
			}
		}
		if !slices.Equal(old, before) || !slices.Equal(current, after) {
			t.Fatalf("%v and %v became %v and %v", before, after, old, current)
		}
	}
}
