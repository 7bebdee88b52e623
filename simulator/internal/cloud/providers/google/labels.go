package google

import (
	"maps"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/cloud/providers/cloud"
)

const attribution = "goog-terraform-provisioned"

// addLabels gives a type default_labels. The cloud has one set of labels, stored as "labels". The
// provider reports them all as effective_labels, and manages only those that it set.
func addLabels(m *model) {
	m.Adjust, m.Pack, m.Unpack = cloud.Then(planLabels, m.Adjust), cloud.Then(packLabels, m.Pack), cloud.Then(unpackLabels, m.Unpack)
}

func managedLabels(c *call) map[string]string {
	labels := c.Settings.Map("default_labels")
	_, marked := c.Prior.Map("terraform_labels")[attribution]
	if (c.Prior == nil || marked) && !c.Settings["add_terraform_attribution_label"].RawEquals(cty.False) {
		labels[attribution] = "true"
	}
	maps.Copy(labels, c.Object.Map("labels"))
	return labels
}

// overlay returns labels with those that Terraform managed replaced by those that it manages now.
func overlay(c *call, labels map[string]string) map[string]string {
	for key := range c.Prior.Map("terraform_labels") {
		delete(labels, key)
	}
	maps.Copy(labels, managedLabels(c))
	return labels
}

func planLabels(c *call) error {
	switch {
	case c.ByHand():
	case !c.Object["labels"].IsWhollyKnown() || !c.Settings["default_labels"].IsWhollyKnown():
		c.Object.Forget("terraform_labels", "effective_labels")
	default:
		c.Object.SetMap("terraform_labels", managedLabels(c))
		c.Object.SetMap("effective_labels", overlay(c, c.Prior.Map("effective_labels")))
	}
	return nil
}

func packLabels(c *call) error {
	if !c.ByHand() {
		c.Object["labels"] = c.Config["labels"]
		c.Object.SetMap("labels", overlay(c, c.Stored.Map("labels")))
	}
	c.Object["terraform_labels"], c.Object["effective_labels"] = cty.NullVal(cty.Map(cty.String)), cty.NullVal(cty.Map(cty.String))
	return nil
}

func unpackLabels(c *call) error {
	all := c.Object.Map("labels")
	c.Object.SetMap("effective_labels", all)
	if c.ByHand() {
		return nil
	}
	for _, name := range []string{"labels", "terraform_labels"} {
		known, kept := c.Prior.Map(name), maps.Clone(all)
		maps.DeleteFunc(kept, func(key, _ string) bool {
			_, ours := known[key]
			return !ours
		})
		c.Object.SetMap(name, kept)
	}
	return nil
}
