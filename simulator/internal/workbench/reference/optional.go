package reference

import (
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/schema"
)

// onlyLooksOptional reports whether a top-level attribute is optional in the schema, and yet not meant
// to be set. The providers' toolkit gives nearly every type such an id, and AWS has tags_all too.
// path is how docs is asked for the type.
func onlyLooksOptional(path, name string, a *schema.Attribute) bool {
	return isSupplied(a) && (name == "tags_all" || name == "id" && !findsByID(path))
}

// isSupplied reports whether the provider supplies the attribute when it is left out.
func isSupplied(a *schema.Attribute) bool { return a != nil && a.Optional && a.Computed }

// findsByID reports whether a data source's documentation has id as an argument. No schema tells,
// so this lists the modelled ones, and those of the others that were looked up.
func findsByID(path string) bool {
	kind, ok := strings.CutPrefix(path, "data.aws_")
	return ok && slices.Contains([]string{
		"vpc", "subnet", "security_group",
		"customer_gateway", "eip", "launch_template", "nat_gateway", "network_interface", "vpc_endpoint",
		"vpc_peering_connection", "vpn_gateway", "ec2_managed_prefix_list", "ec2_transit_gateway",
		"ec2_transit_gateway_peering_attachment", "ec2_transit_gateway_route_table", "ec2_transit_gateway_vpc_attachment",
	}, kind)
}
