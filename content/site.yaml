# What the public site says about whoever runs it. Copy this file, put in your own facts, and start Pangat with
# --site-content YOUR-FILE. Everything below is a sample: none of the figures, quotes or phone numbers is real.

# The site labels all of it "Sample" until this is true.
confirmed: false

# Also the seller on subscription invoices, and the default sender of mail.
company:
  name: Pangat
  address: Belgaum, Karnataka, India
  gstin: null
  email: support@example.com

# Counts are shown with a plus, as 10,000+ or 1M+.
figures:
  restaurants: 10000
  orders: 1000000
  revenue: 500000000 # shown in the visitor's currency, and not converted
  countries: 25
  years: 8
  uptimePercent: 99.9
  support: 24/7
  revenueGrowthPercent: 40
  costSavingPercent: 30
  setupMinutes: 30

testimonials:
  - quote: The line went down in the middle of Saturday dinner, and the guests never knew. The sales were all in the books by closing time.
    role: Owner of a family restaurant
    rating: 5
  - quote: Each station sees its own tickets, oldest first. Nobody shouts across the pass to ask what is next any more.
    role: Head chef of a busy kitchen
    rating: 5
  - quote: The invoice numbers run without a gap and the tax is already split by rate. Month end is a short job now.
    role: Accountant to a chain of cafes
    rating: 5

milestones:
  - year: 2018
    title: One counter
    description: A first till, written for a lunch home whose connection failed every monsoon.
  - year: 2020
    title: Into the kitchen
    description: Tickets moved from the spike to a screen at each station.
  - year: 2022
    title: Books that add up
    description: GST invoices, credit notes and the day close joined the till.
  - year: 2024
    title: More than one address
    description: Several outlets began to share one menu and one team.

# A link is shown only when it is given.
social:
  instagram: null
  facebook: null
  linkedin: null
  youtube: null
  x: null

contact:
  email:
    address: support@example.com
    note: Response within 4 hours
  phone:
    number: "+91 00000 00000"
    hours: Mon-Fri 10AM-5:30PM IST
  chat:
    note: Available in the app
  office:
    address: Belgaum, Karnataka, India
    note: By appointment only
  salesPhone: "+91 00000 00001"
  supportPhone: "+91 00000 00002"
  officeHours:
    - days: Mon-Fri
      hours: 9:00 AM-6:00 PM PST
    - days: Sat
      hours: 10:00 AM-4:00 PM PST
    - days: Sun
      hours: Closed
  emergencySupport: Emergency support 24/7 for Enterprise customers
  faq:
    - question: How soon can we start selling?
      answer: On the day that you sign up. Set-up has four steps, for your restaurant, tax, tables and menu, and then opens the till.
    - question: Will you help us to move our menu across?
      answer: Yes, and onboarding is free. Pangat reads a CSV or Excel file as it was saved, and shows you the result before it changes anything. If yours gives trouble, write to us.
    - question: Do we need to buy special hardware?
      answer: No. The till and the kitchen display run in the browser of a phone, tablet or computer. Bills print through that browser, on 58 mm, 80 mm or A4 paper.
    - question: Can we try it before we talk to anyone?
      answer: Yes. The demo opens a private restaurant with a menu, tables and 90 days of generated sales, and asks for no email address.

# These two are outlines of what the software does, not legal advice. Have a lawyer write yours.
privacy:
  updated: 2026-01-01
  sections:
    - heading: What we hold
      paragraphs:
        - When you sign up we keep your name, your email address and a hash of your password. As you work we keep what you enter, which is your menu, tables, staff, reservations, orders, payments and invoices, with any guest's details that you add to them.
        - If you write to us or join the newsletter, we keep what you sent.
    - heading: Cards
      paragraphs:
        - The card that pays for your subscription goes to our payment provider. We keep its brand, last four digits and expiry date, and never its full number or security code.
    - heading: What we use it for
      paragraphs:
        - We use it to run the service for you, to bill you, and to answer you. We do not sell it, and one restaurant cannot see another's records.
    - heading: What stays in your browser
      paragraphs:
        - This site has no advertising and no trackers. Your browser stores your sign-in, theme and currency. A till or kitchen screen also stores the menu and recent orders, so that it can work when the connection drops.
    - heading: How long we keep it
      paragraphs:
        - A demo restaurant is deleted after 24 hours. An invoice is a tax record, so it is kept as it was issued, with any guest's name, phone number and address that it shows.
    - heading: Your choices
      paragraphs:
        - You can change your details in your profile, and leave the newsletter by the link in its mail. For a copy of your data, or to have it corrected or removed, write to the address below.

terms:
  updated: 2026-01-01
  sections:
    - heading: The service
      paragraphs:
        - We give you the use of Pangat to run your restaurant. You are responsible for what is done under your account, and for keeping passwords, PINs and enrolled devices safe.
    - heading: Trial and fees
      paragraphs:
        - The trial is free and needs no card. After it, your plan is billed in advance, by the month or by the year, at the price that was shown when you chose it, with any tax that applies.
    - heading: Cancelling
      paragraphs:
        - You can cancel at any time, and your plan runs to the end of the period that you have paid for.
        - Once a subscription has ended or gone unpaid for 14 days, you cannot add tables, staff or outlets. You can still sell, and read and export your records.
    - heading: Your records and your tax
      paragraphs:
        - Your records belong to you. Pangat applies the tax rates and registration that you give it, so have your accountant confirm them.
        - Pangat records your guests' card, UPI and wallet payments but does not move that money. Check on your own terminal or bank account that it arrived.
    - heading: Fair use
      paragraphs:
        - Do not use the service to break the law, to reach another restaurant's records, or to disrupt it for others. We may suspend an account that does.
    - heading: Changes
      paragraphs:
        - When these terms change, we change the date on this page.
