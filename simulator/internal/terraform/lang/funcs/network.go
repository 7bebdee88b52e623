package funcs

import (
	"errors"
	"fmt"
	"math/big"
	"net"
	"strings"

	"github.com/apparentlymart/go-cidr/cidr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/gocty"
)

func networkFunctions() table {
	prefix, newBits := param("prefix", cty.String), param("newbits", cty.Number)
	return table{
		"cidrhost":    define(cty.String, cidrHost, prefix, param("hostnum", cty.Number)),
		"cidrnetmask": onStrings(cidrNetmask, "prefix"),
		"cidrsubnet":  define(cty.String, cidrSubnet, prefix, newBits, param("netnum", cty.Number)),
		"cidrsubnets": function.New(&function.Spec{
			Params: parameters{prefix}, VarParam: &newBits,
			Type: function.StaticReturnType(cty.List(cty.String)), RefineResult: notNull, Impl: cidrSubnets,
		}),
	}
}

// parseCIDR reads a network. Like Terraform, it takes 010 for ten.
func parseCIDR(text string) (*net.IPNet, error) {
	octets := strings.Split(text, ".")
	for i, octet := range octets {
		for len(octets) > 1 && len(octet) > 1 && octet[0] == '0' && octet[1] >= '0' && octet[1] <= '9' {
			octet = octet[1:]
		}
		octets[i] = octet
	}
	_, network, err := net.ParseCIDR(strings.Join(octets, "."))
	if err != nil {
		return nil, fmt.Errorf("%q is not in CIDR notation, such as 10.0.0.0/16", text)
	}
	return network, nil
}

func cidrHost(args []cty.Value) (cty.Value, error) {
	var number *big.Int
	if err := gocty.FromCtyValue(args[1], &number); err != nil {
		return cty.NilVal, err
	}
	network, err := parseCIDR(args[0].AsString())
	if err != nil {
		return cty.NilVal, err
	}
	host, err := cidr.HostBig(network, number)
	return cty.StringVal(host.String()), err
}

func cidrNetmask(args []string) (string, error) {
	network, err := parseCIDR(args[0])
	if err != nil {
		return "", err
	}
	if network.IP.To4() == nil {
		return "", errors.New("only an IPv4 network has a netmask")
	}
	return net.IP(network.Mask).String(), nil
}

func cidrSubnet(args []cty.Value) (cty.Value, error) {
	var newBits int
	var number *big.Int
	if gocty.FromCtyValue(args[1], &newBits) != nil || gocty.FromCtyValue(args[2], &number) != nil {
		return cty.NilVal, errors.New("newbits and netnum must be whole numbers")
	}
	network, err := parseCIDR(args[0].AsString())
	if err != nil {
		return cty.NilVal, err
	}
	if network, err = cidr.SubnetBig(network, newBits, number); err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(network.String()), nil
}

func cidrSubnets(args []cty.Value, _ cty.Type) (cty.Value, error) {
	network, err := parseCIDR(args[0].AsString())
	if err != nil {
		return cty.NilVal, function.NewArgError(0, err)
	}
	length, addressBits := network.Mask.Size()
	var subnets []cty.Value
	var current *net.IPNet
	for i := 1; i < len(args); i++ {
		var newBits int
		if err := gocty.FromCtyValue(args[i], &newBits); err != nil {
			return cty.NilVal, function.NewArgError(i, err)
		}
		if most := min(32, addressBits-length); newBits < 1 || newBits > most {
			return cty.NilVal, function.NewArgErrorf(i, "this prefix can be extended by 1 to %d bits", most)
		}
		if current == nil {
			current, _ = cidr.PreviousSubnet(network, length+newBits)
		}
		var wrapped bool
		if current, wrapped = cidr.NextSubnet(current, length+newBits); wrapped || !network.Contains(current.IP) {
			return cty.NilVal, function.NewArgErrorf(i, "%s has no room left for a /%d", network, length+newBits)
		}
		subnets = append(subnets, cty.StringVal(current.String()))
	}
	return listOf(cty.String, subnets), nil
}
