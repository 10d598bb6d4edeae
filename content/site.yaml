confirmed: false
company:
  name: Pangat
  address: Belgaum, Karnataka, India
  gstin: null
  email: support@example.com
