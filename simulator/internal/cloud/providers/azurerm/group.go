package azurerm

import (
	"slices"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/terraform/diag"
)

const locations = "australiacentral australiacentral2 australiaeast australiasoutheast austriaeast belgiumcentral brazilsouth brazilsoutheast " +
	"canadacentral canadaeast centralindia centralus chilecentral eastasia eastus eastus2 francecentral francesouth germanynorth " +
	"germanywestcentral global indonesiacentral israelcentral italynorth japaneast japanwest jioindiawest koreacentral koreasouth " +
	"malaysiawest mexicocentral newzealandnorth northcentralus northeurope norwayeast norwaywest polandcentral qatarcentral " +
	"southafricanorth southafricawest southcentralus southeastasia southindia spaincentral swedencentral switzerlandnorth switzerlandwest " +
	"uaecentral uaenorth uksouth ukwest westcentralus westeurope westindia westus westus2 westus3"

// plainLocation turns "West Europe" into "westeurope".
func plainLocation(location string) string {
	return strings.ToLower(strings.ReplaceAll(location, " ", ""))
}

func planLocation(c *call) error {
	if c.Object.Has("location") {
		c.Object.SetString("location", plainLocation(c.Object.String("location")))
	}
	return nil
}

func checkLocation(c *call) error {
	if known := strings.Fields(locations); c.Model.Modelled() && !slices.Contains(known, c.Region) {
		return c.Refuse(refusal{Code: "LocationNotAvailableForResourceGroup", Message: "The provided location '{location}' is not available.",
			Hint: "A location is written like westeurope or \"East US\"." + diag.DidYouMean(c.Region, known)}, "")
	}
	return nil
}

func resourceGroup() *model {
	return &model{
		Type: timed(9, 1, 16), API: cloud.API{Noun: "Resource Group"}, ID: "/subscriptions/{subscription_id}/resourceGroups/{name}",
		NotFound: refusal{Status: 404, Code: "ResourceGroupNotFound", Message: "Resource group '{value}' could not be found."},
		InUse:    refusal{Code: byProvider, Message: `deleting Resource Group "{name}": the Resource Group still contains Resources.`},
		Patience: 10 * time.Minute, CheckDelete: emptyGroup,
	}
}

// emptyGroup deletes what a group holds. Azure always does; the provider refuses unless its features say otherwise.
func emptyGroup(c *call) error {
	guard := c.Settings.Block("features").Block("resource_group")["prevent_deletion_if_contains_resources"]
	if !c.ByHand() && (guard == cty.NilVal || !guard.RawEquals(cty.False)) {
		return nil
	}
	for _, stored := range c.World.Cloud.List("") {
		if strings.HasPrefix(stored.ID, c.Object.String("id")+"/") {
			if object := c.Get(stored.Type, stored.ID); object != nil {
				c.Remove(stored.Type, object)
			}
		}
	}
	return nil
}
