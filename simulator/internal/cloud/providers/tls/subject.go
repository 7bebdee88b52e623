package tls

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"net"
	"net/url"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/internal/terraform/schema"
)

// withSubject adds the arguments that say whose key a request or a certificate is about.
func withSubject(t *kit.Type) *kit.Type {
	texts := cty.List(cty.String)
	subject := kit.Attributes{"street_address": kit.Optional(texts)}
	for _, name := range []string{"common_name", "country", "email_address", "locality", "organization", "organizational_unit", "postal_code", "province", "serial_number"} {
		subject[name] = kit.Optional(cty.String)
	}
	t.Schema.Blocks = map[string]*schema.NestedBlock{"subject": {Block: kit.Schema(subject), Nesting: schema.List, MaxItems: 1}}
	attributes := computed(t.Schema.Attributes, "id", "key_algorithm")
	attributes["private_key_pem"] = kit.Sensitive(kit.Required(cty.String))
	attributes["dns_names"], attributes["ip_addresses"], attributes["uris"] = kit.Optional(texts), kit.Optional(texts), kit.Optional(texts)
	t.Replace = append(t.Replace, "subject")
	return t
}

// requestOf reads what withSubject added.
func requestOf(object kit.Object) (*x509.CertificateRequest, error) {
	request := &x509.CertificateRequest{DNSNames: object.Strings("dns_names")}
	for _, block := range object.Elements("subject") {
		subject := kit.ObjectOf(block)
		one := func(name string) []string {
			if !subject.Has(name) {
				return nil
			}
			return []string{subject.String(name)}
		}
		request.EmailAddresses = one("email_address")
		request.Subject = pkix.Name{CommonName: subject.String("common_name"), SerialNumber: subject.String("serial_number"),
			Country: one("country"), Locality: one("locality"), Organization: one("organization"), OrganizationalUnit: one("organizational_unit"),
			PostalCode: one("postal_code"), Province: one("province"), StreetAddress: subject.Strings("street_address")}
	}
	for _, text := range object.Strings("ip_addresses") {
		address := net.ParseIP(text)
		if address == nil {
			return nil, diag.Error("Invalid IP address", "%q in ip_addresses is not an IP address.", text)
		}
		request.IPAddresses = append(request.IPAddresses, address)
	}
	for _, text := range object.Strings("uris") {
		uri, err := url.Parse(text)
		if err != nil {
			return nil, diag.Error("Invalid URI", "%q in uris is not a URI.", text)
		}
		request.URIs = append(request.URIs, uri)
	}
	return request, nil
}

func certRequest() *kit.Type {
	return kit.ReplacedByAny(withSubject(&kit.Type{
		Schema: kit.Schema(computed(kit.Attributes{}, "cert_request_pem")),
		Create: func(c *kit.Call) error {
			key, algorithm, err := parseKey(c.Object.String("private_key_pem"))
			if err != nil {
				return err
			}
			request, err := requestOf(c.Object)
			if err != nil {
				return err
			}
			// Without a source of randomness, signatures are deterministic.
			der, err := x509.CreateCertificateRequest(nil, request, key)
			if err != nil {
				return diag.Error("Error creating certificate request", "%s.", err)
			}
			c.Object.SetString("id", idOf(der))
			c.Object.SetString("key_algorithm", algorithm)
			c.Object.SetString("cert_request_pem", encodePEM("CERTIFICATE REQUEST", der))
			return nil
		},
	}))
}
