/** The Hindi for a code, or for each English message of that code, so that its names and figures carry over. */
export const REFUSALS: Record<string, string | Record<string, string>> = {
  network: 'इंटरनेट नहीं चल रहा। कनेक्शन देखें और फिर कोशिश करें।',
  unavailable: 'सर्वर जवाब नहीं दे रहा। फिर कोशिश करें।',
  forbidden: 'आपको इसकी इजाज़त नहीं है',
  not_signed_in: 'दोबारा साइन इन करें',
  invalid_credentials: 'ईमेल या पासवर्ड गलत है',
  rate_limit_exceeded: 'बहुत बार कोशिश हो चुकी है। थोड़ी देर रुकें।',
  not_found: 'यह नहीं मिला। शायद किसी और डिवाइस पर बदल गया है।',
  command_too_large: 'एक बार में इतना नहीं भेज सकते',

  sold_out: { '{{name}} is sold out': '{{name}} खत्म है' },
  not_enough_left: { 'Only {{count}} × {{name}} left': 'सिर्फ़ {{count}} × {{name}} बाकी है' },
  out_of_hours: { '{{name}} is sold only during {{hours}}': '{{name}} सिर्फ़ {{hours}} में मिलता है' },
  not_sold_here: { '{{name}} is not on the menu here': '{{name}} यहाँ के मेन्यू में नहीं है' },
  offer_ended: {
    '{{offer}} has ended. Add {{name}} as a new line': '{{offer}} खत्म हो गया। {{name}} को मेन्यू से दोबारा जोड़ें',
  },
  too_few_options: {
    '{{name}} needs at least {{min}} from {{group}}': '{{name}} के लिए {{group}} में से कम से कम {{min}} चुनें',
  },
  too_many_options: {
    '{{name}} takes at most {{max}} from {{group}}': '{{name}} के लिए {{group}} में से {{max}} तक ही चुन सकते हैं',
  },
  unknown_option: 'कोई ऑप्शन दो बार चुना गया है, या इस डिश के साथ नहीं मिलता',
  unknown_portion: { '{{name}} has no such portion': '{{name}} का यह पोर्शन नहीं है' },
  price_needed: { '{{name}} needs a price': '{{name}} का दाम डालें' },
  price_not_open: { "{{name}} is sold at the menu's price": '{{name}} मेन्यू के दाम पर ही बिकता है' },
  weight_needed: { '{{name}} needs a weight, from 1 to {{max}} grams': '{{name}} का वज़न डालें, 1 से {{max}} ग्राम' },
  not_weighed: { '{{name}} is not sold by weight': '{{name}} वज़न से नहीं बिकता' },

  order_exists: 'यह ऑर्डर पहले से खुला है',
  line_exists: 'यह आइटम पहले ही ऑर्डर में जुड़ चुका है',
  order_completed: 'यह ऑर्डर पूरा हो चुका है',
  order_cancelled: 'यह ऑर्डर कैंसल हो चुका है',
  order_merged: { 'This order was merged into {{token}}': 'यह ऑर्डर {{token}} में मिला दिया गया है' },
  order_too_large: 'इस ऑर्डर में इससे ज़्यादा नहीं आ सकता। नया ऑर्डर खोलें',
  not_dine_in: 'यह सिर्फ़ डाइन-इन ऑर्डर पर हो सकता है',
  not_delivery: 'डिलीवरी चार्ज सिर्फ़ डिलीवरी पर लगता है',
  lines_held: { '{{name}} is still held. Fire it first': '{{name}} अभी रोका हुआ है। पहले उसे किचन में भेजें' },
  void_above_quantity: { 'Only {{count}} × {{name}} is left to void': 'रद्द करने को सिर्फ़ {{count}} × {{name}} बाकी है' },
  discount_in_round: 'डिस्काउंट अलग से लगाएँ',
  discount_too_large: {
    'A discount cannot exceed the {{amount}} that it is given on': 'डिस्काउंट {{amount}} से ज़्यादा नहीं हो सकता',
  },
  staff_meal_on_line: 'स्टाफ़ का खाना पूरे बिल पर ही लगता है',

  item_paid: { '{{name}} has been paid for, and cannot be moved': '{{name}} का पेमेंट हो चुका है, इसलिए उसे हटा नहीं सकते' },
  item_repeated: 'एक आइटम दो बार चुना गया है',
  move_above_quantity: { 'Only {{count}} × {{name}} is there to move': 'भेजने को सिर्फ़ {{count}} × {{name}} है' },
  nothing_to_move: 'बाँटने या भेजने के लिए कुछ नहीं है',
  nothing_to_join: 'इस ऑर्डर में जोड़ने लायक दो खुले बिल नहीं हैं',
  line_shared: 'यह डिश कई बिलों में बँटी है। पहले बिल जोड़ें',
  too_few_parts: {
    'A bill splits into 2 to {{max}} parts': 'बिल के 2 से {{max}} हिस्से हो सकते हैं',
    'A dish is shared between two bills or more': 'डिश बाँटने के लिए कम से कम दो बिल चाहिए',
  },
  too_few_seats: 'इस बिल में कम से कम दो सीटों की डिश होनी चाहिए',
  not_food_and_liquor: 'इस बिल में खाना और शराब दोनों नहीं हैं',
  same_order: 'ये डिश पहले से उसी ऑर्डर में हैं',
  other_order_type: 'डिश एक ही तरह के ऑर्डर के बीच भेज सकते हैं',
  other_tax_settings: 'इन ऑर्डरों की करेंसी या टैक्स सेटिंग अलग है',
  order_part_paid: {
    'Order {{token}} has a payment on it. Merge the other order into it, or settle it first':
      'ऑर्डर {{token}} पर पेमेंट हो चुका है। दूसरा ऑर्डर इसमें मिलाएँ, या पहले इसका बिल बंद करें',
  },

  below_paid: {
    'That leaves the bill {{amount}} below what has been paid on it': 'इससे बिल मिले हुए पेमेंट से {{amount}} कम हो जाएगा',
    'That leaves the bill {{amount}} below what has been paid; refund that first':
      'इससे बिल मिले हुए पेमेंट से {{amount}} कम हो जाएगा। पहले उतना रिफ़ंड करें',
  },
  balance_due: { 'This order is not settled: {{amount}} is left to pay': 'इस ऑर्डर के {{amount}} अभी बाकी हैं' },
  overpayment: {
    'A payment of {{amount}} is above the balance of {{balance}}': '{{amount}} का पेमेंट बाकी रकम {{balance}} से ज़्यादा है',
  },
  tendered_too_small: 'ग्राहक से मिली रकम, बिल और टिप से कम है',
  payment_exists: 'यह पेमेंट पहले से दर्ज है',
  too_many_payments: 'बहुत पेमेंट हो चुके। बाकी रकम एक बार में लें',
  account_needed: 'खाते में लिखने के लिए खाता चुनें',
  tip_on_account: 'टिप खाते में नहीं लिखी जा सकती',
  payment_not_refunded: {
    'Refund the {{amount}} paid on this order before cancelling it': 'कैंसल करने से पहले इस ऑर्डर के {{amount}} रिफ़ंड करें',
  },
  refund_above_payment: {
    'Only {{amount}} of this payment is left to refund': 'इस पेमेंट में से सिर्फ़ {{amount}} रिफ़ंड हो सकता है',
  },
  too_many_refunds: 'बहुत रिफ़ंड हो चुके। बाकी रकम एक बार में लौटाएँ',
  payment_refunded: 'इस पेमेंट पर रिफ़ंड हो चुका है, इसलिए इसका तरीका नहीं बदल सकता',
  method_fixed: 'ऑनलाइन, डिलीवरी ऐप या प्रीपेड पेमेंट का तरीका नहीं बदल सकते',
  prepaid_needed: 'गिफ़्ट कार्ड या वॉलेट चुनें',
  platform_order: 'डिलीवरी ऐप का ऑर्डर जैसा आया है वैसा ही रहेगा',
  reference_used: {
    '{{name}} was entered already, on {{date}}. For another order, type its whole number':
      '{{name}} पहले ही {{date}} को दर्ज हो चुका है। दूसरा ऑर्डर है तो पूरा नंबर लिखें',
    '{{name}} is among the incoming orders. For another order, type its whole number':
      '{{name}} आए हुए ऑर्डरों में है। दूसरा ऑर्डर है तो पूरा नंबर लिखें',
  },
  method_unchanged: 'पेमेंट पहले से इसी तरीके से दर्ज है',
  too_many_corrections: 'यह पेमेंट अब और नहीं सुधारा जा सकता',

  account_currency: {
    'The account of {{name}} is kept in {{currency}}, not {{wanted}}':
      '{{name}} का खाता {{currency}} में है, {{wanted}} में नहीं',
  },
  account_closed: { 'The account of {{name}} is closed': '{{name}} का खाता बंद है' },
  account_limit: {
    '{{amount}} is past the credit limit of {{name}}, who has {{room}} left':
      '{{amount}} लिमिट से ज़्यादा है। {{name}} की {{room}} की लिमिट बची है',
  },
  above_owed: {
    '{{name}} owes {{owed}}, and this account may not pay ahead':
      '{{name}} का {{owed}} बाकी है, और इस खाते में एडवांस नहीं ले सकते',
  },
  account_exists: 'इस नाम का खाता पहले से है',

  shift_closed: 'यह शिफ़्ट दूसरी टिल पर बंद हो चुकी है',
  shift_open: 'इस गल्ले की शिफ़्ट पहले से खुली है, और उसका शुरू का कैश वही रहेगा',
  too_many_counts: 'यह गल्ला अब और नहीं गिना जा सकता। शिफ़्ट बंद करें',

  bill_settled: {
    'This bill is settled ({{number}}), and now changes only by a refund':
      'यह बिल बंद हो चुका है ({{number}})। अब सिर्फ़ रिफ़ंड हो सकता है',
  },
  bill_changed: 'इस बीच ऑर्डर बदल गया है। बिल दोबारा देखें',
  invoiced_twice: 'इस बिल का इनवॉइस पहले ही बन चुका है',
  arithmetic_differs: 'इनवॉइस का जोड़ बिल से नहीं मिल रहा',
  too_many_prints: 'यह बिल अब और प्रिंट नहीं हो सकता',
  invalid_gstin: 'यह GSTIN सही नहीं है। सभी 15 अक्षर और अंक दोबारा मिलाएँ',
  own_gstin: 'यह रेस्टोरेंट का अपना GSTIN है',
  seller_unregistered: 'इस बिल पर रेस्टोरेंट का GSTIN नहीं है, इसलिए कंपनी का GSTIN नहीं लग सकता',
  buyer_unnamed: 'कंपनी का नाम डालें',
  buyer_unchanged: { 'Invoice {{number}} names that company already': 'इनवॉइस {{number}} पहले से इसी कंपनी के नाम है' },
  invoice_replaced: 'इस इनवॉइस की जगह नया इनवॉइस बन चुका है',
  invoice_credited: 'इस इनवॉइस पर क्रेडिट नोट है, इसलिए यह दोबारा नहीं बन सकता',
  too_many_invoices: 'इस बिल का अब और इनवॉइस नहीं बन सकता',

  points_short: 'इस मेहमान के पास इतने पॉइंट नहीं हैं',
  points_above_bill: 'इस बिल पर इतने पॉइंट नहीं लग सकते',
  points_too_few: 'इतने कम पॉइंट नहीं भुनाए जा सकते',
  no_customer: 'पहले ऑर्डर पर मेहमान का फ़ोन नंबर डालें',
  offer_on_dishes: 'इस बिल में आए आइटम पर पॉइंट या कूपन लगा है। पहले उसे हटाएँ।',
  coupon_unknown: 'इस कोड का कोई कूपन नहीं है',
  coupon_on_order: 'इस ऑर्डर पर पहले से कूपन लगा है',
  coupon_inactive: 'यह कूपन बंद है',
  coupon_currency: 'यह कूपन दूसरी मुद्रा के लिए है',
  coupon_not_started: 'यह कूपन अभी शुरू नहीं हुआ',
  coupon_ended: 'इस कूपन की तारीख निकल गई',
  coupon_hours: 'यह कूपन इस दिन या समय पर नहीं चलता',
  coupon_channel: 'यह कूपन यहाँ से आए ऑर्डर पर नहीं चलता',
  coupon_order_type: 'यह कूपन इस तरह के ऑर्डर पर नहीं चलता',
  coupon_minimum: 'इस कूपन के लिए ऑर्डर की रकम कम है',
  coupon_items: 'यह कूपन इन आइटम पर नहीं चलता',
  coupon_used_up: 'यह कूपन खत्म हो चुका है',
  coupon_needs_phone: 'इस कूपन के लिए मेहमान का फ़ोन नंबर चाहिए',
  coupon_first_order: 'यह कूपन सिर्फ़ पहले ऑर्डर के लिए है',
  coupon_customer_limit: 'यह मेहमान इस कूपन को और नहीं चला सकते',
  card_unknown: 'इस कोड का कोई गिफ़्ट कार्ड नहीं है',
  card_blocked: 'यह गिफ़्ट कार्ड बंद कर दिया गया है',
  card_expired: 'इस गिफ़्ट कार्ड की तारीख निकल गई',
  prepaid_short: 'इसमें इतना बैलेंस नहीं है',
  prepaid_full: 'इसमें इतनी रकम नहीं रखी जा सकती',
  prepaid_currency: 'यह बैलेंस दूसरी मुद्रा में है',
};
